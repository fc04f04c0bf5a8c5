#include "support/terminal.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/pause.h"
#include "lockscope/base/text.h"

#include <csignal>
#include <poll.h>
#include <unistd.h>

namespace lockscope::cli {

void print(const QByteArray& bytes)
{
    std::signal(SIGPIPE, SIG_IGN);
    for (QByteArrayView rest(bytes); !rest.isEmpty();) {
        const auto written = write(STDOUT_FILENO, rest.data(), static_cast<std::size_t>(rest.size()));
        pollfd output{STDOUT_FILENO, POLLOUT, 0};
        if (written >= 0)
            rest = rest.sliced(written);
        else if (errno == EPIPE)
            return;
        else if (errno == EAGAIN || errno == EINTR)
            poll(&output, 1, -1);
        else
            throw FileError(Text::tr("standard output"), qt_error_string(errno));
    }
}

bool outputIsClosed()
{
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

void say(const QString& line)
{
    print(line.toUtf8() + '\n');
}

void sayJson(const QJsonObject& object)
{
    print(toJsonLine(object) + '\n');
}

void remark(const QString& line)
{
    showProgress({});
    std::signal(SIGPIPE, SIG_IGN);
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

void complain(const QString& message)
{
    remark("lockctl: " + escapeForDisplay(message.toStdString()));
}

void showProgress(const QString& text)
{
    static std::atomic<bool> isShown = false;
    const bool wasShown = isShown.exchange(!text.isEmpty());
    if ((wasShown || !text.isEmpty()) && isatty(STDERR_FILENO))
        std::fprintf(stderr, "\r\x1b[K%s", qUtf8Printable(text));
}

QString tabulate(const QList<QStringList>& rows, const QString& indent)
{
    QList<qsizetype> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (const auto& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        while (line.endsWith(' '))
            line.chop(1);
        lines << indent + line;
    }
    return lines.join('\n');
}

Interruption::Interruption()
{
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&interrupts, number);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    m_thread = std::jthread([this, interrupts](const std::stop_token& ending) {
        for (int number = 0; sigwait(&interrupts, &number) == 0 && !ending.stop_requested();)
            if (!m_source.request_stop())
                _exit(128 + number);
    });
}

Interruption::~Interruption()
{
    m_thread.request_stop();
    pthread_kill(m_thread.native_handle(), SIGHUP);
}

bool Interruption::sleepFor(std::chrono::milliseconds duration) const
{
    return pauseFor(duration, token());
}

} // namespace lockscope::cli
