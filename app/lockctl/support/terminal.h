#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <stop_token>
#include <thread>

namespace lockscope::cli {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lockctl)
};

/// Writes to standard output, and throws FileError if that fails. If the reader has closed the pipe, the bytes are
/// dropped without a word, as `head` expects.
void print(const QByteArray& bytes);
/// Whether nobody reads standard output any more, so that a command without an end can stop.
bool outputIsClosed();
/// A line of the result, on standard output.
void say(const QString& line);
void sayJson(const QJsonObject& object);
/// A line on standard error.
void remark(const QString& line);
/// A remark that starts with the program's name. The message is escaped, so it may have untrusted text.
void complain(const QString& message);
/// Rewrites one line on standard error, if that is a terminal. Empty text clears it.
void showProgress(const QString& text);
/// Rows with their columns aligned.
QString tabulate(const QList<QStringList>& rows, const QString& indent = {});

/// Turns Ctrl-C and its kin into a stop request; a second one ends the program. Create it before any other thread.
class Interruption {
public:
    Interruption();
    ~Interruption();

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool happened() const { return m_source.stop_requested(); }
    /// False if interrupted first.
    bool sleepFor(std::chrono::milliseconds duration) const;

private:
    std::stop_source m_source;
    std::jthread m_thread;
};

} // namespace lockscope::cli
