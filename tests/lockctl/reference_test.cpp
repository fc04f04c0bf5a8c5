#include "support/program.h"

#include <QRegularExpression>

using namespace lockscope::testing;

/// The manual page and the completion know all that the help does.
class ReferenceTest : public QObject {
    Q_OBJECT

    static QStringList complete(const QStringList& typed)
    {
        return QString(Lockctl(QStringList{"--complete"} + typed).output()).split('\n', Qt::SkipEmptyParts);
    }

private Q_SLOTS:
    void everyOptionIsListed()
    {
        const auto manual = QString(Lockctl({"--manual-page"}).output()).replace("\\-", "-");
        const auto commands = complete({""}).filter(QRegularExpression("^[a-z]"));
        QVERIFY(commands.contains("status") && commands.contains("sandbox"));
        const QRegularExpression longOption("^ +(?:-\\w,)*(--[a-z-]+)", QRegularExpression::MultilineOption);
        for (const auto& command : commands) {
            QVERIFY(manual.contains(".SS " + command));
            const auto offered = complete({command, "-"});
            const QString help = Lockctl({command, "--help"}).output();
            for (const auto& match : longOption.globalMatch(help)) {
                const auto option = match.captured(1);
                QVERIFY2(offered.contains(option), qPrintable(option));
                QVERIFY2(option == "--help" || manual.contains(option), qPrintable(option));
            }
        }
    }

    void completesValuesAndLeavesFilesToTheShell()
    {
        QCOMPARE(complete({"run", "--recipe", "se"}), (QStringList{"semaphore", "semaphore-mutex"}));
        QCOMPARE(complete({"simulate", "fif"}), QStringList{"fifty-threads"});
        QVERIFY(complete({"status", "--dialect", ""}).contains("kazoo"));
        QCOMPARE(complete({"simulate", "--csv", ""}), QStringList());
        QCOMPARE(complete({"run", "/job", "--", "ls", "--"}), QStringList());
    }
};

LOCKSCOPE_SUITE(ReferenceTest)
#include "reference_test.moc"
