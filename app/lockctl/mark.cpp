#include "commands.h"
#include "support/connection.h"
#include "support/json_values.h"
#include "support/terminal.h"

#include "lockscope/base/csv.h"
#include "lockscope/base/text.h"
#include "lockscope/model/marking.h"

namespace lockscope::cli {
namespace {

struct MarkArguments {
    std::string lesson;
    std::vector<std::string> paths;
    Typed limit;
    Typed csv;
    bool json = false;
};

void printMarks(const std::vector<model::Mark>& marks, bool json)
{
    QJsonArray handIns;
    QList<QStringList> rows{{Text::tr("FILE"), Text::tr("RESULT"), Text::tr("WHY")}};
    for (const auto& mark : marks) {
        handIns.append(QJsonObject{{"file", mark.file},
                                   {"passed", mark.hasPassed},
                                   {"property", textOrNull(mark.property)},
                                   {"message", mark.message}});
        rows.append({escapeForDisplay(mark.file.toStdString()),
                     mark.hasPassed ? Text::tr("passed") : Text::tr("FAILED"),
                     mark.hasPassed ? QString() : escapeForDisplay(mark.message.toStdString(), 300)});
    }
    if (json)
        return sayJson({{"handIns", handIns}});
    say(tabulate(rows));
    say(Text::tr("%1 of %2 passed.")
            .arg(std::ranges::count(marks, true, &model::Mark::hasPassed))
            .arg(marks.size()));
}

int markHandIns(const MarkArguments& arguments)
{
    const auto lesson = model::lessonNamed(fromUtf8(arguments.lesson));
    if (!lesson.mending)
        refuse(Text::tr("That lesson has nothing to mend."));
    if (arguments.paths.empty())
        refuse(Text::tr("Name the files or the folders to mark."));
    const auto limit = durationOf("--limit", arguments.limit, std::chrono::seconds(30));
    QStringList paths;
    for (const auto& path : arguments.paths)
        paths << fromUtf8(path);
    const auto files = handInsAt(paths, lesson);

    const Interruption interruption;
    std::vector<model::Mark> marks;
    auto csv = csvHeader({"file", "passed", "property", "message"});
    for (const auto& file : files) {
        showProgress(Text::tr("Marking %1 of %2").arg(marks.size() + 1).arg(files.size()));
        const auto mark = model::mark(file, lesson, limit, interruption.token());
        if (interruption.happened())
            break;
        marks.push_back(mark);
        csv += csvRow({mark.file, mark.hasPassed, textOrNull(mark.property), mark.message});
    }
    showProgress({});
    printMarks(marks, arguments.json);
    if (arguments.csv)
        saveFile(fromUtf8(*arguments.csv), csv);
    if (interruption.happened())
        remark(Text::tr("It was stopped, and %1 were not marked.").arg(files.size() - std::ssize(marks)));
    return std::ranges::count(marks, true, &model::Mark::hasPassed) == files.size() ? Done : No;
}

} // namespace

void addMark(CommandLine& commandLine)
{
    static MarkArguments arguments;
    auto options = commandLine.add("mark", Text::tr("Run a lesson's Check on the scripts of a class"),
                                   "--lesson 8 hand-ins --csv marks.csv", [] { return markHandIns(arguments); });
    options.texts("FILE_OR_FOLDER", arguments.paths,
                  Text::tr("Lua scripts, or folders with scripts or students' exports"));
    options.requiredText("--lesson", arguments.lesson, Text::tr("A number, an id or a file"), "LESSON");
    options.text("--limit", arguments.limit, Text::tr("Give up on one hand-in after this long; default 30s"),
                 "DURATION");
    options.text("--csv", arguments.csv, Text::tr("Also write the marks as a table"), "FILE");
    options.flag("--json", arguments.json, Text::tr("Print JSON"));
}

} // namespace lockscope::cli
