#include "lockscope/script/interpreter.h"
#include "support/testing.h"

using namespace lockscope;
using namespace lockscope::script;
using namespace lockscope::testing;

class ScriptLimitsTest : public QObject {
    Q_OBJECT

    /// The body begins on line 2.
    static Pause run(const QString& body)
    {
        const auto script =
            Script::fromText("mine.lua", "function acquire(path)\n" + body + "\nend\nfunction release() end");
        return Interpreter(*script, {"host", "1"}).feed(CallAcquire{"/lock", Mode::Exclusive});
    }

private Q_SLOTS:
    void stopsItAtItsLine_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* body, const char* cause) {
            QTest::newRow(body) << QString(body) << QString(cause);
        };
        for (const auto* endless :
             {"while true do end", "while true do pcall(function() while true do end end) end",
              "xpcall(error, function() while true do end end)", "local function f() return f() end f()",
              "table.sort({2, 1}, function() while true do end end)", "string.rep('', 1e15)",
              "table.move({}, 1, 1e15, 2)", "('a'):rep(200):find(('a*'):rep(20) .. 'b')",
              "('a'):rep(1e6):gsub('', ('%0'):rep(5e5))", "('^'):rep(1e6):gmatch('^.-b')()",
              "('^'):rep(2e6):find(('^'):rep(1e6) .. 'x', 1, true)",
              "('a'):rep(200):find('[]]*' .. ('a*'):rep(20) .. 'b')",
              "local it = ('a'):rep(9000):gmatch('.-b') while true do it() end",
              "local s = ('a'):rep(1e6) while true do s:upper() end",
              "local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end while true do table.insert(t, 1, 0) end"})
            add(endless, "too long");
        for (const auto* hog :
             {"local s = 'x' while true do s = s .. s end", "local t = {} while true do t[#t + 1] = {} end",
              "string.rep('x', 1e9)", "pcall(string.rep, 'x', 1e9)"})
            add(hog, "memory");
        for (const auto* door :
             {"io.open('x')", "os.time()", "require('x')", "load('x')()", "dofile('x')", "debug.sethook()",
              "coroutine.wrap(print)", "setmetatable({}, {})", "string.dump(print)", "collectgarbage()"})
            add(door, "nil value");
        add("if then", "unexpected symbol");
        add("error('mine')", "mine");
        add("error({})", "raised an error");
        add("zk.create(path .. '/x', {ephermal = true})", "no option 'ephermal'");
        add("zk.delete(nil)", "string expected");
        add("zk.delete('/other')", "not a path at or below /lock");
        add("zk.delete(path .. '/../other')", "not a path at or below /lock");
    }
    void stopsItAtItsLine()
    {
        QFETCH(QString, body);
        QFETCH(QString, cause);
        const auto message = messageOf([&] { run(body); });
        QVERIFY2(message.startsWith("mine.lua:2: ") && message.contains(cause), qPrintable(message));
    }

    void letsOrdinaryLuaRun()
    {
        const auto pause =
            run("local keys = {}\n"
                "for key in pairs({c = 1, a = 2, b = 3}) do table.insert(keys, key) end\n"
                "local host, kind, number = ('host-A-W-0000000012'):match('^(.*)%-([RW])%-(%d+)$')\n"
                "local ok = pcall(error, (('f'):rep(16) .. "
                "'-lock-0000000001'):match('([a-zA-Z0-9]+)%-([a-z]+)%-([0-9]+)'))\n"
                "zk.create(('%s/%s-%s-%d-'):format(path, table.concat(keys), kind, tonumber(number)),\n"
                "  {ephemeral = true, sequential = true, data = tostring(ok)})");
        QCOMPARE(pause.request.path, "/lock/abc-W-12-");
        QCOMPARE(pause.request.data, "false");
        QCOMPARE(pause.request.mode, zk::CreateMode::EphemeralSequential);
        QCOMPARE(pause.line, 6);
    }

    void showsAPausedScriptsVariables()
    {
        Interpreter client(*Script::load("plain-queue"), {"host", "1"});
        client.feed(CallAcquire{"/lock", Mode::Exclusive});
        client.feed(zk::Reply{.path = "/lock/lock-0000000001"});
        const auto pause = client.feed(zk::Reply{.children = zk::Names({"lock-0000000001", "lock-0000000000"})});
        QCOMPARE(pause.request.path, "/lock/lock-0000000000");
        const auto variables = client.variables();
        QCOMPARE(std::ranges::find(variables, "names", &Variable::name)->value,
                 "{\"lock-0000000000\", \"lock-0000000001\"}");
    }

    void readsAFileAsPeopleSaveIt()
    {
        const auto text = scriptText("shared-lock");
        const auto script =
            Script::load(scratchFile("saved.lua", "\xef\xbb\xbf" + QString(text).replace("\n", "\r\n").toUtf8()));
        QCOMPARE(script->text, text);
        QVERIFY(script->readers && script->fair && !script->reentrant);
        QVERIFY(messageOf([] {
                    Script::load(scratchFile("half.lua", "function acquire() end"));
                }).contains("function release"));
        QVERIFY(messageOf([] { Script::load(scratchFile("binary.lua", "\x1bLuaT")); }).contains("binary chunk"));
        QVERIFY(
            messageOf([] { Script::load(scratchFile("long.lua", QByteArray(70'000, ' '))); }).contains("64 KiB"));
        QVERIFY(messageOf([] { Script::fromText("early", "zk.exists('/')"); }).startsWith("early:1:"));
    }
};

LOCKSCOPE_SUITE(ScriptLimitsTest)
#include "scripts_test.moc"
