#include "support/testing.h"
#include "ui/state/jobs/background.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("LOCKSCOPE_SHOW_TESTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lockscope");
    const int failures = lockscope::testing::runSuite();
    lockscope::ui::backgroundPool().waitForDone();
    return failures;
}
