#include "support/verdicts.h"

#include <QJsonArray>

namespace lockscope::testing {

void Trials::start(const QString& name, const QStringList& options, const QStringList& command)
{
    m_running[name] =
        std::make_unique<Lockctl>(QStringList{"trial", "--json"} + options + QStringList{"--"} + command);
}

QJsonObject Trials::verdictOf(const QString& name)
{
    auto& trial = process(name);
    trial.waitForFinished(600'000);
    if (trial.code() > 1)
        throw std::runtime_error(trial.errors().toStdString());
    return trial.json();
}

QStringList Trials::outcomeOf(const QString& name)
{
    const auto verdict = verdictOf(name);
    QStringList outcome;
    for (const QJsonValue trial : verdict["trials"].toArray()) {
        if (trial["passed"].toBool())
            continue;
        outcome << trial["name"].toString() + ": " + trial["property"].toString();
        qInfo().noquote() << name << outcome.last() << trial["story"].toVariant().toStringList().join(' ');
    }
    if (verdict["passed"] != outcome.isEmpty() || process(name).code() != (outcome.isEmpty() ? 0 : 1))
        throw std::runtime_error("The verdict, its trials and the exit code disagree.");
    for (const QJsonValue note : verdict["notes"].toArray())
        outcome << "note: " + note["kind"].toString();
    return outcome;
}

} // namespace lockscope::testing
