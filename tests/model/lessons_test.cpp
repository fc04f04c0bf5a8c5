#include "lockscope/model/lesson_run.h"
#include "lockscope/model/schedule_file.h"
#include "support/program.h"

#include <QDir>
#include <QJsonArray>

using namespace lockscope;
using namespace lockscope::model;
using namespace lockscope::testing;
using script::Script;

class LessonsTest : public QObject {
    Q_OBJECT

    const std::vector<Lesson> m_lessons = builtInLessons();

    /// "passed", or the id of the property that is broken.
    static QString verdictOn(const QString& text, const Bounds& bounds)
    {
        const auto result = check({Script::fromText("test", text)}, bounds);
        if (result.breach)
            return result.breach->id();
        return result.exhausted ? "passed" : "unfinished";
    }

    static History played(const Lesson& lesson, const std::vector<Move>& moves)
    {
        History history({Script::fromText("test", lesson.recipe), lesson.clients});
        for (const auto& move : moves) {
            if (lesson.breaking->manualDelivery)
                history.play(move);
            else
                history.playAndSettle(move);
        }
        while (!lesson.breaking->isReachedIn(history.world()) && history.step()) {
        }
        return history;
    }

    static bool everReaches(const Lesson& lesson, const History& history)
    {
        return lesson.breaking->firstReachedIn(history).has_value();
    }

    void addLessonRows(bool needsBreak)
    {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t i = 0; i < m_lessons.size(); ++i)
            if (needsBreak ? m_lessons[i].breaking.has_value() : m_lessons[i].mending.has_value())
                QTest::newRow(qPrintable(m_lessons[i].id)) << i;
    }

private Q_SLOTS:
    void onlyTheRightMovesBreakIt_data() { addLessonRows(true); }
    void onlyTheRightMovesBreakIt()
    {
        QFETCH(std::size_t, index);
        const auto& lesson = m_lessons[index];
        const auto& exercise = *lesson.breaking;
        QVERIFY(exercise.hints.size() >= 3);
        QVERIFY2(lesson.idea.recipe != lesson.mending->solution || (index != 0 && index != 11),
                 "The idea shows the answer.");
        for (const auto& move : exercise.solution)
            QVERIFY(move.isTraffic() || move.kind <= Move::Kind::Release ||
                    std::ranges::count(lesson.moves, move.kind) == 1);
        const auto solved = played(lesson, exercise.solution);
        QVERIFY(everReaches(lesson, solved));
        QVERIFY(!exercise.conclusionIn(solved.world()).contains('{'));
        QVERIFY(!everReaches(
            lesson, solved.replayedOn({Script::fromText("test", lesson.mending->solution), lesson.clients})));

        // Neither taking turns nor stopping short earns the tick.
        std::vector<Move> turns;
        for (int round = 0; round < 12; ++round)
            for (const auto kind : {Move::Kind::Acquire, Move::Kind::Write, Move::Kind::Release})
                turns.push_back({kind, static_cast<std::uint8_t>(round % 2)});
        History polite({Script::fromText("test", lesson.recipe), lesson.clients});
        for (const auto& move : turns)
            polite.playAndSettle(move);
        QVERIFY(!everReaches(lesson, polite));
        QVERIFY(
            !everReaches(lesson, played(lesson, {exercise.solution.begin(),
                                                 exercise.solution.begin() + std::ssize(exercise.solution) / 2})));
    }

    void onlyACheckThatHasEndedMendsALesson()
    {
        const auto lesson = lessonNamed("herd");
        LessonRun run(lesson, LessonPart::Mend, lesson.mending->solution);
        run.startOver();
        auto search = run.search({});
        run.conclude(check(search.first, search.second));
        QVERIFY(run.isMended());
        search.second.maxStates = 10;
        run.conclude(check(search.first, search.second));
        QVERIFY(!run.isMended() && run.conclusion().isEmpty());
    }

    void twoClientsMakeNoHerd()
    {
        const auto lesson = lessonNamed("herd");
        std::vector moves{Move::parse("acquire A")};
        for (int round = 0; round < 15; ++round)
            for (const auto* move : {"acquire B", "release A", "acquire A", "release B"})
                moves.push_back(Move::parse(move));
        const auto history = played(lesson, moves);
        QVERIFY(history.world().tally().wakeUps > 10 && !everReaches(lesson, history));
    }

    void onlyTheRightScriptMendsIt_data() { addLessonRows(false); }
    void onlyTheRightScriptMendsIt()
    {
        QFETCH(std::size_t, index);
        const auto& lesson = m_lessons[index];
        const auto& bounds = lesson.mending->bounds;
        QCOMPARE(verdictOn(lesson.mending->solution, bounds), "passed");
        QCOMPARE(verdictOn("function acquire() end function release() end", bounds), "exclusion");
        QCOMPARE(verdictOn("function acquire() zk.wait() end function release() end", bounds), "stuck");
        QVERIFY(verdictOn(lesson.mending->solution + "\nfunction release() end", bounds) != "passed");
        // Taking back what the script claims does not lower what the lesson demands.
        if (lesson.breaking)
            QVERIFY(verdictOn(lesson.recipe + "\nreaders, fair, reentrant = false, false, false", bounds) !=
                    "passed");
    }

    void namesWhatIsWrongWithANearMiss_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("property");
        const auto add = [](const char* lesson, const char* recipe, const char* property, const char* from = "",
                            const char* to = "") {
            auto text = script::scriptText(recipe);
            QTest::addRow("%s, %s %s", lesson, recipe, to)
                << QString(lesson) << (*from ? text.replace(from, to) : text) << QString(property);
        };
        add("line", "single-node", "order");
        add("herd", "flawed-herd", "herd");
        add("herd", "plain-queue", "stuck", "path .. \"/\" .. ahead", "path");
        add("write-your-own", "plain-queue", "readers-apart");
        add("write-your-own", "flawed-writer-passes", "exclusion");
        add("holder-crashes", "flawed-persistent", "stuck");
        add("lost-reply", "retrying-queue", "orphan", "until reason ~= \"ConnectionLoss\"", "until true");
        add("re-entering", "reentrant-mutex", "exclusion", "if depth == 0 then zk.delete(node) end",
            "zk.delete(node)");
        add("frozen-holder", "fenced-node", "lost-update", "stat.czxid", "7");
        add("frozen-holder", "fenced-node", "refused-write", "stat.czxid", "100 - stat.czxid");
        add("deadlock", "flawed-lock-order", "stuck");
    }
    void namesWhatIsWrongWithANearMiss()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, text);
        QFETCH(QString, property);
        QCOMPARE(verdictOn(text, lessonNamed(lesson).mending->bounds), property);
    }

    /// The last hint of each lesson names a line, and doing just what it says must be enough.
    void theLastHintsNameTheRightLines()
    {
        static const QRegularExpression change("^Change line (\\d+) to: (.*)$");
        static const QRegularExpression add("^After line (\\d+), add: (.*)$");
        int tried = 0;
        for (const auto& lesson : m_lessons) {
            const auto hint = lesson.mending ? lesson.mending->hints.last() : QString();
            auto lines = lesson.recipe.split('\n');
            if (const auto match = change.match(hint); match.hasMatch())
                lines[match.captured(1).toInt() - 1] = match.captured(2);
            else if (const auto other = add.match(hint); other.hasMatch())
                lines.insert(other.captured(1).toInt(), other.captured(2));
            else
                continue;
            QVERIFY2(verdictOn(lines.join('\n'), lesson.mending->bounds) == "passed", qPrintable(lesson.id));
            ++tried;
        }
        QVERIFY(tried >= 9);
    }

    void aCounterexampleIsShortAndInANaturalOrder()
    {
        QStringList moves;
        for (const auto& move : explore({Script::load("flawed-exists")}, {}).counterexample)
            moves << move.text();
        QCOMPARE(moves.join(", "), "acquire A, apply A, deliver A, apply A, deliver A, acquire B, apply B, "
                                   "deliver B, apply B, deliver B");
    }

    void stopsALoopThatKeepsCalling()
    {
        const auto failure = [](const QString& loop) {
            return messageOf(
                [&] { verdictOn("function acquire(path)\n" + loop + "\nend\nfunction release(path) end", {}); });
        };
        QVERIFY(failure("while true do zk.exists(path) end").startsWith("test:2: the script has made 300 calls"));
        QVERIFY(failure("while true do zk.exists(path, {watch = true}) zk.setData(path, 'x') zk.wait() end")
                    .startsWith("test:2:"));
    }

    void opensATeachersLessonAndNamesItsMistakes()
    {
        const auto good = contentOf(testFile("fixtures/lesson-v1.json"));
        const auto lesson =
            loadLesson(scratchFile("week-3.json", "\xef\xbb\xbf" + QByteArray(good).replace("\n", "\r\n")));
        QCOMPARE(lesson.id, "file-week-3");
        QVERIFY(lesson.recipe.contains("\n  while"));
        QCOMPARE(verdictOn(lesson.recipe, lesson.mending->bounds), "orphan");
        const auto refusal = [&](const char* from, const char* to) {
            return messageOf([&] { loadLesson(scratchFile("bad.json", QByteArray(good).replace(from, to))); });
        };
        QVERIFY(refusal("\"stuck\"", "\"stuk\"").contains("stuk"));
        QVERIFY(refusal("\"stuck\": 1", "\"stuck\": 2").contains("do not reach the goal"));
        QVERIFY(refusal("while not", "whlie not").contains("line 3"));
    }

    void marksAHandInFromTheCommandLine()
    {
        const auto handIn = scratchFile("hand-in.lua", script::scriptText("plain-queue").toUtf8());
        Lockctl passed({"explore", "--script", handIn, "--json"});
        QVERIFY(passed.code() == 0 && passed.json()["proved"].toString().contains("first come, first served"));
        const auto saved = scratchFile("line.json");
        Lockctl failed({"explore", "--script", handIn, "--lesson", "14", "--json", "--save", saved});
        QVERIFY(failed.code() == 1 && failed.json()["property"] == "readers-apart");
        QCOMPARE(loadSchedule(saved).history.length(), failed.json()["counterexample"].toArray().size());
        Lockctl fragile({"explore", "--script", handIn, "--fault-kinds", "Crash, lose-reply"});
        QVERIFY2(fragile.code() == 1 && fragile.output().contains("makes the script fail at line"),
                 fragile.output());
        QCOMPARE(Lockctl({"explore", "--script", handIn, "--fault-kinds", "flood"}).code(), 64);
        QCOMPARE(Lockctl({"explore"}).code(), 64);
    }

    void aHandInThatOnlySeemsRightFails()
    {
        const auto verdict = [](const char* lesson, const QString& name) {
            return verdictOn(contentOf(testFile("model/hand-ins/" + name + ".lua")),
                             lessonNamed(lesson).mending->bounds);
        };
        for (const auto* lesson : {"8", "9", "14"})
            QCOMPARE(verdict(lesson, "09-last-digit"), "exclusion");
        QCOMPARE(verdict("10", "10-forgets-to-clear"), "exclusion");
        QCOMPARE(verdict("13", "13-takes-one"), "missing-node");
    }

    void theRandomSearchReachesWhatTheProofCannot()
    {
        const auto queue = script::scriptText("plain-queue");
        const auto withFlaw = [&](const char* condition) {
            return queue + QString("\nlocal sound, turns = acquire, 0\nfunction acquire(path) turns = turns + 1\n"
                                   "local names = zk.getChildren(path)\nif %1 then return path .. '/none' "
                                   "end\nreturn sound(path) end")
                               .arg(condition);
        };
        for (const auto* condition :
             {"#names >= 4", "turns == 3", "#names > 0 and names[1]:sub(-10, -10) == '1'"}) {
            const auto result = check({Script::fromText("test", withFlaw(condition))}, {});
            QVERIFY2(result.breach && result.breach->property == Property::Exclusion && !result.isShortest,
                     condition);
            saveSchedule(scratchFile("random.json"), History(result.setup, result.counterexample));
            QCOMPARE(findBreaches(loadSchedule(scratchFile("random.json")).history.world(), {}).at(0).id(),
                     "exclusion");
        }
    }

    void theWorstFailureIsReported()
    {
        for (const auto* number : {"7", "8"}) {
            const auto lesson = lessonNamed(number);
            QCOMPARE(verdictOn(lesson.recipe, lesson.mending->bounds), "exclusion");
        }
    }

    void anErrorThatNeedsAScheduleGetsItsReplay()
    {
        const auto text = script::scriptText("single-node").replace("zk.wait()", "zk.wait() error('woken')");
        const auto result = check({Script::fromText("test", text)}, {});
        QVERIFY(result.error && result.breach->id() == "error" && result.failureText().contains("woken"));
        History replay(result.setup, result.counterexample);
        QCOMPARE(replay.length(), result.counterexample.size());
        QVERIFY(messageOf([&] { replay.step(); }).contains("woken"));
    }

    void marksAClass()
    {
        QDir().mkpath(scratchFile("class/export"));
        QDir().mkpath(scratchFile("class/late"));
        scratchFile("class/=endless.lua", "function acquire() while true do end end function release() end");
        scratchFile("class/Windows.LUA",
                    "\xef\xbb\xbf" + script::scriptText("reentrant-mutex").toUtf8().replace("\n", "\r\n"));
        scratchFile("class/export/progress.json", "{}");
        scratchFile("class/export/herd.lua", "for another lesson");
        scratchFile("class/export/re-entering.lua", contentOf(testFile("model/hand-ins/10-forgets-to-clear.lua")));
        scratchFile("class/late/progress.json", "{}");
        Lockctl marking(
            {"mark", "--lesson", "10", scratchFile("class"), "--json", "--csv", scratchFile("marks.csv")});
        QCOMPARE(marking.code(), 1);
        QStringList marks;
        for (const QJsonValue mark : marking.json()["handIns"].toArray())
            marks << mark["file"].toString().section("class/", 1) + ' ' +
                         (mark["passed"].toBool() ? "passed" : mark["property"].toString("-"));
        QCOMPARE(marks, (QStringList{"=endless.lua error", "Windows.LUA passed",
                                     "export/re-entering.lua exclusion", "late/re-entering.lua -"}));
        QCOMPARE(contentOf(scratchFile("marks.csv")).count('\n'), 5);

        const auto sound = scratchFile("class/Windows.LUA");
        QCOMPARE(Lockctl({"mark", "--lesson", "10", sound}).code(), 0);
        QVERIFY(Lockctl({"mark", "--lesson", "10", sound, "--limit", "1ms"}).output().contains("did not end"));
        QCOMPARE(Lockctl({"mark", "--lesson", "10", scratchFile("nowhere")}).code(), 65);
    }

    void opensTheFilesOfTheLatestVersions()
    {
        const auto lesson = loadLesson(testFile("fixtures/lesson-v2.json"));
        QCOMPARE(lesson.mending->bounds.demands.ownedNodes, (std::vector<std::string>{"accounts", "orders"}));
        const auto history = loadSchedule(testFile("fixtures/schedule-v6.json")).history;
        QCOMPARE(history.world().setup().firstSequence, 8);
        QCOMPARE(findBreaches(history.world(), {}).at(0).id(), "exclusion");
    }

    void opensAScheduleOfVersionFive()
    {
        const auto history = loadSchedule(testFile("fixtures/schedule-v5.json")).history;
        QCOMPARE(findBreaches(history.world(), {}).at(0).id(), "exclusion");
    }
};

LOCKSCOPE_SUITE(LessonsTest)
#include "lessons_test.moc"
