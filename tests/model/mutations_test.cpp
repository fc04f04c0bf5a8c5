#include "lockscope/model/lesson.h"
#include "lockscope/sim/simulation.h"
#include "support/testing.h"

#include <QRegularExpression>
#include <random>

using namespace lockscope;
using namespace lockscope::testing;
using script::Script;

/// Holds Check against the simulator, which runs the same script on real threads and a real server.
class MutationsTest : public QObject {
    Q_OBJECT

    /// The text with one small change, in every way that these rules allow. Comments are left alone.
    static QStringList mutantsOf(const QString& text)
    {
        const QList<std::pair<QString, QString>> changes{
            {"^.+$", ""},      {"\\btrue\\b", "false"}, {"\\bnot ", ""},         {" < ", " > "},
            {" < ", " <= "},   {" == ", " ~= "},        {" ~= ", " == "},        {" and ", " or "},
            {" or ", " and "}, {"-10\\b", "-1"},        {"-10\\b", "-2"},        {" \\+ 1\\b", ""},
            {" - 1\\b", ""},   {"\\b0\\b", "1"},        {"zk\\.wait\\(\\)", ""}, {"\\bbreak\\b", ""}};
        const auto lines = text.split('\n');
        QStringList mutants;
        for (qsizetype number = 0; number < lines.size(); ++number) {
            const auto code = lines[number].section("--", 0, 0);
            for (const auto& change : code.trimmed().isEmpty() ? decltype(changes)() : changes) {
                for (const auto& match : QRegularExpression(change.first).globalMatch(code)) {
                    auto changed = lines;
                    changed[number] =
                        QString(code).replace(match.capturedStart(), match.capturedLength(), change.second);
                    mutants << changed.join('\n');
                }
            }
        }
        mutants.removeDuplicates();
        return mutants;
    }

    /// Why the simulator rejects the script. Empty if it does not.
    static QString failureInSimulator(const QString& text, bool hasReaders)
    {
        sim::Scenario scenario;
        scenario.fencing = false;
        scenario.groups = {{.paths = {freshPath()},
                            .clients = 5,
                            .readers = hasReaders ? 40 : 0,
                            .rounds = 22,
                            .hold = {1ms},
                            .script = Script::fromText("mutant", text + (hasReaders ? "\nreaders = true" : ""))}};
        sim::Simulation run(scenario, {{direct(), true}, server()});
        if (!run.wait(60s))
            return "It is stuck.";
        if (const auto failure = run.failure())
            return failure->what();
        return run.figures().verdicts.violations + run.figures().orphans > 0 ? "It has violations or orphans."
                                                                             : "";
    }

    QSet<QString> m_simulated;

private Q_SLOTS:
    void whatPassesCheckAlsoPassesTheSimulator_data()
    {
        QTest::addColumn<QString>("id");
        for (const auto& lesson : model::builtInLessons())
            if (lesson.mending)
                QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }
    void whatPassesCheckAlsoPassesTheSimulator()
    {
        QFETCH(QString, id);
        const auto mending = *model::lessonNamed(id).mending;
        auto mutants = mutantsOf(mending.solution);
        QVERIFY(mutants.size() > 10);
        // All of them take several minutes.
        if (!qEnvironmentVariableIsSet("LOCKSCOPE_ALL_MUTANTS")) {
            std::shuffle(mutants.begin(), mutants.end(), std::mt19937(1));
            mutants.resize(mutants.size() / 3);
        }
        for (const auto& mutant : mutants) {
            // Several lessons share a solution, and a mutant that the simulator has accepted needs no second look.
            if (m_simulated.contains(mutant))
                continue;
            try {
                if (!model::check({Script::fromText("mutant", mutant), mending.clients}, mending.bounds).exhausted)
                    continue;
            } catch (const script::ScriptError&) {
                continue;
            }
            m_simulated << mutant;
            const auto failure = failureInSimulator(mutant, mending.bounds.readers);
            QVERIFY2(failure.isEmpty(), qPrintable(failure + '\n' + mutant));
        }
    }

    void theSimulatorCanTell()
    {
        QVERIFY(!m_simulated.isEmpty());
        // Holds of a millisecond need not overlap in every run, even if the script lets them.
        const auto flawed = contentOf(testFile("model/hand-ins/09-last-digit.lua"));
        EVENTUALLY(failureInSimulator(flawed, true) == "It has violations or orphans.");
    }
};

LOCKSCOPE_SUITE(MutationsTest)
#include "mutations_test.moc"
