#include "lockscope/sim/trial/verdict.h"

#include "lockscope/analysis/talk/transcript.h"
#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"

#include <QFile>
#include <QJsonDocument>

namespace lockscope::sim::trial {
namespace {

using analysis::talk::Breach;
using analysis::talk::Conversation;
using analysis::talk::entryKindIds;

constexpr int verdictVersion = 1;

const QStringList& presenceIds()
{
    static const QStringList ids{"idle", "waiting", "reading", "writing", "stale", "crashed"};
    return ids;
}

QStringList propertyIds()
{
    QStringList ids;
    for (int property = 0; property <= static_cast<int>(Property::NoError); ++property)
        ids << Breach{static_cast<Property>(property), {}}.id();
    return ids;
}

QJsonValue lessonJson(Lesson lesson)
{
    return lesson == Lesson::None ? QJsonValue() : static_cast<int>(lesson);
}

Lesson lessonIn(Fields& fields)
{
    return static_cast<Lesson>(fields.integer("lesson", 0, 0, static_cast<int>(Lesson::FrozenHolder)));
}

QJsonArray chartJson(const Conversation& chart)
{
    QJsonArray entries;
    for (const auto& entry : chart.entries) {
        QJsonArray after;
        for (const auto presence : entry.after)
            after.append(presenceIds().at(static_cast<int>(presence)));
        entries.append(QJsonObject{{"client", chart.clients.at(static_cast<qsizetype>(entry.client))},
                                   {"kind", entryKindIds().at(static_cast<int>(entry.kind))},
                                   {"text", entry.text},
                                   {"failed", entry.isFailure},
                                   {"after", after}});
    }
    return entries;
}

QStringList shownTexts(QStringList texts)
{
    for (auto& text : texts)
        text = escapeForDisplay(text.toStdString());
    return texts;
}

Conversation chartIn(Fields& trial)
{
    Conversation chart{.clients = shownTexts(trial.texts("clients"))};
    for (auto& fields : trial.objects("chart")) {
        const auto client = chart.clients.indexOf(fields.text("client").toUpper());
        if (client < 0)
            fields.refuse("client", Text::tr("It is not among the clients."));
        Conversation::Entry entry{.kind =
                                      static_cast<Conversation::Kind>(fields.choice("kind", entryKindIds(), 0)),
                                  .client = static_cast<std::size_t>(client),
                                  .text = escapeForDisplay(fields.text("text").toStdString()),
                                  .isFailure = fields.flag("failed", false)};
        for (const auto& presence : fields.texts("after"))
            if (const auto index = presenceIds().indexOf(presence.toLower()); index >= 0)
                entry.after.push_back(static_cast<Conversation::Presence>(index));
        if (std::ssize(entry.after) != chart.clients.size())
            fields.refuse("after", Text::tr("It needs a state for each client."));
        chart.entries.push_back(std::move(entry));
    }
    return chart;
}

} // namespace

QString Finding::title() const
{
    const QHash<QString, QString> titles{{"alone", Text::tr("One client alone")},
                                         {"contention", Text::tr("Clients contend")},
                                         {"long-hold", Text::tr("A long hold")},
                                         {"readers", Text::tr("Readers and writers contend")},
                                         {"holder-crashes", Text::tr("The holder crashes")},
                                         {"waiter-crashes", Text::tr("A waiter crashes")},
                                         {"session-expires", Text::tr("A session expires")},
                                         {"request-held-back", Text::tr("A request is held back")},
                                         {"reply-lost", Text::tr("A reply is lost")}};
    return titles.value(name, name);
}

bool Verdict::hasPassed() const
{
    return clearestFailure() == nullptr;
}

const Finding* Verdict::clearestFailure() const
{
    const Finding* clearest = nullptr;
    for (const auto& trial : trials)
        if (trial.property && (!clearest || trial.chart.entries.size() < clearest->chart.entries.size()))
            clearest = &trial;
    return clearest;
}

QString Verdict::summary() const
{
    int failed = 0;
    int runs = 0;
    for (const auto& trial : trials) {
        failed += trial.property.has_value();
        runs += trial.runs;
    }
    if (failed > 0)
        return Text::tr("The lock failed %1 of %n trial(s).", nullptr, static_cast<int>(trials.size()))
            .arg(failed);
    return Text::tr(
               "The lock passed %1 trials, in %2 runs. That is no proof: other orders of events, several faults "
               "at once, and threads that share one lock object were not tried.")
        .arg(trials.size())
        .arg(runs);
}

QJsonObject Verdict::toJson() const
{
    QJsonArray trialsJson;
    for (const auto& trial : trials)
        trialsJson.append(
            QJsonObject{{"name", trial.name},
                        {"passed", !trial.property},
                        {"property", trial.property ? Breach{*trial.property, {}}.id() : QJsonValue()},
                        {"story", QJsonArray::fromStringList(trial.story)},
                        {"runs", trial.runs},
                        {"lesson", lessonJson(trial.lesson)},
                        {"clients", QJsonArray::fromStringList(trial.chart.clients)},
                        {"chart", chartJson(trial.chart)},
                        {"output", QJsonArray::fromStringList(trial.output)}});
    QJsonArray notesJson;
    for (const auto& note : notes)
        notesJson.append(
            QJsonObject{{"kind", note.kind}, {"message", note.message}, {"lesson", lessonJson(note.lesson)}});
    return {{"version", verdictVersion},
            {"passed", hasPassed()},
            {"summary", summary()},
            {"trials", trialsJson},
            {"notes", notesJson}};
}

void Verdict::save(const QString& file) const
{
    saveFile(file, toJsonLine(toJson()) + '\n');
}

bool Verdict::isIn(const QString& file)
{
    try {
        return Fields::load(file, std::numeric_limits<int>::max()).has("trials");
    } catch (const FileError&) {
        return false;
    }
}

Verdict Verdict::load(const QString& file)
{
    auto whole = Fields::load(file, verdictVersion);
    Verdict verdict;
    for (auto& fields : whole.objects("trials")) {
        Finding trial{.name = escapeForDisplay(fields.text("name").toStdString())};
        if (fields.has("property"))
            trial.property = static_cast<Property>(fields.choice("property", propertyIds(), 0));
        trial.story = shownTexts(fields.texts("story"));
        trial.runs = static_cast<int>(fields.integer("runs", 0, 0, 100'000));
        trial.lesson = lessonIn(fields);
        trial.chart = chartIn(fields);
        trial.output = shownTexts(fields.texts("output"));
        verdict.trials.push_back(std::move(trial));
    }
    if (verdict.trials.empty())
        whole.refuse("trials", Text::tr("It has no trial."));
    for (auto& fields : whole.objects("notes"))
        verdict.notes.push_back(
            {fields.text("kind"), escapeForDisplay(fields.text("message").toStdString()), lessonIn(fields)});
    return verdict;
}

} // namespace lockscope::sim::trial
