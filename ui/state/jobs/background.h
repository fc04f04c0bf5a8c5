#pragma once

#include "lockscope/base/text.h"
#include <QObject>
#include <QPointer>
#include <QString>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace lockscope::ui {

/// For whatever may wait on a server or a disk. The program waits for it before it ends.
QThreadPool& backgroundPool();

/// Any thread may call this. The call is made on the window's thread, unless `context` has gone by then.
void callOnWindowThread(const QPointer<QObject>& context, std::function<void()> call);

/// Runs `work` on another thread. Then, unless `context` has gone, gives `done` the result, or `failed` the
/// message of what was thrown.
///
/// `QtConcurrent::run().then(context, ...)` is not used, because in Qt 6.4 it requires `context` to outlive the
/// work, and a dialog can be closed while the server has not yet answered.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done, std::function<void(const QString&)> failed)
{
    backgroundPool().start([alive = QPointer<QObject>(context), work, done, failed] {
        std::function<void()> finish;
        try {
            finish = [done, result = work()] { done(result); };
        } catch (const std::runtime_error& error) {
            finish = [failed, message = errorText(error)] { failed(message); };
        }
        callOnWindowThread(alive, std::move(finish));
    });
}

/// Lets go of something whose destructor may take long.
void dispose(std::shared_ptr<const void> thing);

} // namespace lockscope::ui
