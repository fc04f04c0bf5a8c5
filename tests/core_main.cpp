#include "support/testing.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return lockscope::testing::runSuite();
}
