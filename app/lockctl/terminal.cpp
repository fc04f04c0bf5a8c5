#include "terminal.h"

#include "lockscope/monitor/text.h"
#include "lockscope/sim/pause.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <csignal>
#include <unistd.h>

namespace lockscope::cli {
namespace {

void writeLine(FILE* stream, const QByteArray& line)
{
    std::fwrite(line.data(), 1, static_cast<std::size_t>(line.size()), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

} // namespace

void say(const QString& line)
{
    writeLine(stdout, line.toUtf8());
}

void sayJson(const QJsonObject& object)
{
    // JSON allows characters that terminals act on, so all but printable ASCII is escaped.
    QByteArray escaped;
    for (const QChar c : QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)))
        escaped += c.unicode() < 0x7f ? QByteArray(1, c.toLatin1())
                                      : QString::asprintf("\\u%04x", c.unicode()).toLatin1();
    writeLine(stdout, escaped);
}

void remark(const QString& line)
{
    showProgress({});
    writeLine(stderr, line.toUtf8());
}

void complain(std::string_view message)
{
    remark("lockctl: " + monitor::inert(message));
}

void showProgress(const QString& text)
{
    static bool shown = false;
    if (isatty(STDERR_FILENO) && (std::exchange(shown, !text.isEmpty()) || shown))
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
    return sim::pauseFor(duration, token());
}

} // namespace lockscope::cli
