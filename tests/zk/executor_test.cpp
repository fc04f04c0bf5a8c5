#include "lockscope/zk/executor.h"
#include "support/testing.h"

using namespace lockscope;
using zk::Executor;
using Origin = Executor::Origin;

class ExecutorTest : public QObject {
    Q_OBJECT

    /// Stands in for an idle executor, lets `queue` add tasks meanwhile, and tells where each of them ran.
    template <class Queue>
    static QString placesOfLateTasks(Origin origin, Queue queue)
    {
        Executor executor;
        QStringList places;
        const auto caller = std::this_thread::get_id();
        const auto late = [&](const char* name) {
            return
                [&, name] { places << name + QString(std::this_thread::get_id() == caller ? " here" : " there"); };
        };
        // The executor's thread may still be starting, and then there is no standing in.
        for (bool stoodIn = false; !stoodIn; executor.run([] {}))
            executor.dispatch(
                [&] {
                    stoodIn = std::this_thread::get_id() == caller;
                    if (stoodIn)
                        queue(executor, late);
                },
                origin);
        return places.join(", ");
    }

private Q_SLOTS:
    void aCallerRunsOnlyItsOwnTask()
    {
        const auto queue = [](Executor& executor, const auto& late) { executor.dispatch(late("a")); };
        QCOMPARE(placesOfLateTasks(Origin::Caller, queue), "a there");
    }

    void aReplysThreadTakesOverFromCallers()
    {
        const auto queue = [](Executor& executor, const auto& late) {
            executor.dispatch(late("a"));
            executor.dispatch(late("b"));
        };
        QCOMPARE(placesOfLateTasks(Origin::Server, queue), "a here, b here");
    }

    void nothingElseIsTakenOverOrOvertaken()
    {
        const auto posted = [](Executor& executor, const auto& late) {
            executor.post(late("a"));
            executor.dispatch(late("b"));
        };
        QCOMPARE(placesOfLateTasks(Origin::Server, posted), "a there, b there");
        const auto replied = [](Executor& executor, const auto& late) {
            executor.dispatch(late("a"), Origin::Server);
            executor.dispatch(late("b"));
        };
        QCOMPARE(placesOfLateTasks(Origin::Server, replied), "a there, b there");
    }
};

LOCKSCOPE_SUITE(ExecutorTest)
#include "executor_test.moc"
