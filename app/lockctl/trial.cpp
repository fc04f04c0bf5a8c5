#include "commands.h"
#include "support/connection.h"
#include "support/terminal.h"

#include "lockscope/base/text.h"
#include "lockscope/model/lesson.h"
#include "lockscope/sim/trial/trial.h"

namespace lockscope::cli {
namespace {

namespace trial = sim::trial;
using analysis::talk::Breach;
using analysis::talk::Conversation;

struct TrialArguments {
    std::vector<std::string> command;
    std::vector<std::string> wordsBeforeDashes;
    bool readers = false;
    bool fair = false;
    Typed save;
    bool json = false;
};

QString lessonSentence(trial::Lesson lesson)
{
    const auto number = static_cast<int>(lesson);
    return Text::tr("See lesson %1 in the window's Learn page: %2.")
        .arg(number)
        .arg(model::lessonNamed(QString::number(number)).title);
}

QString chartText(const Conversation& chart)
{
    const QStringList arrows{"-->", "<--", "<~~", "", "!!!"};
    QList<QStringList> rows;
    for (const auto& entry : chart.entries)
        rows.append({chart.clients.at(static_cast<qsizetype>(entry.client)),
                     arrows.at(static_cast<int>(entry.kind)),
                     entry.isFailure ? Text::tr("%1 (failed)").arg(entry.text) : entry.text});
    return tabulate(rows, "  ");
}

void printVerdict(const trial::Verdict& verdict)
{
    for (const auto& finding : verdict.trials) {
        if (!finding.property) {
            say(Text::tr("passed  %1").arg(finding.story.join(' ')));
            continue;
        }
        say(Text::tr("FAILED  %1: %2").arg(finding.title(), Breach{*finding.property, {}}.title().toLower()));
        for (const auto& sentence : finding.story + QStringList{lessonSentence(finding.lesson)})
            say("          " + sentence);
    }
    for (const auto& note : verdict.notes)
        say(Text::tr("note    %1 %2").arg(note.message, lessonSentence(note.lesson)));
    if (const auto* clearest = verdict.clearestFailure()) {
        say('\n' + Text::tr("The shortest run that failed (%1):").arg(clearest->title().toLower()));
        say(chartText(clearest->chart));
        if (!clearest->output.isEmpty())
            say('\n' + Text::tr("What the clients printed:") + "\n  " + clearest->output.join("\n  "));
    }
    say('\n' + verdict.summary());
}

int putOnTrial(const TrialArguments& arguments)
{
    if (arguments.command.empty() || !arguments.wordsBeforeDashes.empty())
        refuse(Text::tr("Put the program after --, as in: lockctl trial -- python3 my_lock.py"));
    trial::Options options{.command = {}, .hasReaders = arguments.readers, .isFair = arguments.fair};
    for (const auto& word : arguments.command)
        options.command << fromUtf8(word);
    const Interruption interruption;
    remark(trial::rightsWarning());
    try {
        const auto verdict = tryProgram(options, interruption.token(),
                                        [](int percent) { showProgress(Text::tr("Trying: %1%").arg(percent)); });
        showProgress({});
        if (arguments.json)
            sayJson(verdict.toJson());
        else
            printVerdict(verdict);
        if (arguments.save)
            verdict.save(fromUtf8(*arguments.save));
        return verdict.hasPassed() ? Done : No;
    } catch (const trial::NeverReady& error) {
        complain(error.what());
        for (const auto& line : error.output)
            remark("  " + line);
        return BadFile;
    }
}

} // namespace

void addTrial(CommandLine& commandLine)
{
    static TrialArguments arguments;
    arguments.command = commandLine.takeWordsAfterDashes("trial");
    auto options = commandLine.add("trial", Text::tr("Test your own lock, in any language, with your own rights"),
                                   "--fair -- python3 kazoo_lock.py", [] { return putOnTrial(arguments); });
    options.texts("COMMAND", arguments.wordsBeforeDashes,
                  Text::tr("After --: a program that says ready, and answers acquire and release"));
    options.flag("--readers", arguments.readers, Text::tr("Also ask for the read lock"));
    options.flag("--fair", arguments.fair, Text::tr("Demand that clients enter in the order in which they asked"));
    options.text("--save", arguments.save, Text::tr("Write the verdict and its charts, for lockscope --open"),
                 "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
}

} // namespace lockscope::cli
