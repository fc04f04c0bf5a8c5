#include "ui/state/jobs/background.h"

#include <QCoreApplication>

namespace lockscope::ui {

QThreadPool& backgroundPool()
{
    static QThreadPool pool;
    // These jobs wait rather than compute, so they must not queue for a core.
    pool.setMaxThreadCount(64);
    return pool;
}

void callOnWindowThread(const QPointer<QObject>& context, std::function<void()> call)
{
    QMetaObject::invokeMethod(QCoreApplication::instance(), [context, call = std::move(call)] {
        if (context)
            call();
    });
}

void dispose(std::shared_ptr<const void> thing)
{
    if (thing)
        backgroundPool().start(
            [box = std::make_shared<std::shared_ptr<const void>>(std::move(thing))] { box->reset(); });
}

} // namespace lockscope::ui
