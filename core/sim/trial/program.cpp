#include "lockscope/sim/trial/program.h"

#include "lockscope/admin/security.h"
#include "lockscope/base/text.h"

#include <QDeadlineTimer>
#include <fcntl.h>
#include <thread>
#include <unistd.h>

namespace lockscope::sim::trial {
namespace {

// The shell stays until its input ends, which it also does if Lockscope is killed. It has adopted whatever the
// program has left behind, so killing its children until it has none reaches all. The pause collects the dead.
constexpr const char* keeperScript = R"(
(setsid env "$@" <&3 >&4 2>&5 3<&- 4>&- 5>&- 6>&-; echo $? >&6) &
exec 3<&- 4>&- 5>&- 6>&-
read -r _
while children=; read -r children </proc/$$/task/$$/children; [ -n "$children" ]; do
    kill -KILL $children
    sleep 0.005
done)";

constexpr qsizetype maxLineBytes = 400;
constexpr qsizetype keptAtEachEnd = 10;

} // namespace

Program::Program(const QStringList& command, const QString& folder, const std::string& server,
                 const std::string& path)
{
    std::vector<Descriptor> theirEnds;
    std::vector passed{m_input.first.get()};
    for (auto* outlet : {&m_output, &m_errors, &m_status}) {
        auto ends = openPipe();
        outlet->descriptor = std::move(ends.first);
        fcntl(outlet->descriptor.get(), F_SETFL, O_NONBLOCK);
        passed.push_back(theirEnds.emplace_back(std::move(ends.second)).get());
    }
    fcntl(m_input.second.get(), F_SETFL, O_NONBLOCK);
    // The inner shell keeps `env` from taking a program whose path has an equals sign for a variable.
    const QStringList environment{"--chdir=" + folder,
                                  "-u",
                                  admin::passwordVariable,
                                  "-u",
                                  admin::storePasswordVariable,
                                  "LOCKSCOPE_SERVER=" + fromUtf8(server),
                                  "LOCKSCOPE_PATH=" + fromUtf8(path),
                                  "sh",
                                  "-c",
                                  R"(exec "$@")",
                                  "trial"};
    m_keeper.emplace(keeperScript, environment + command, "/dev/null", passed);
}

Program::~Program()
{
    m_keeper->dismiss();
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    while (m_keeper->isRunning() && !deadline.hasExpired())
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

void Program::tell(std::string_view line)
{
    const auto bytes = std::string(line) + '\n';
    // A program that lets the pipe fill up is not answering, and is judged for that.
    [[maybe_unused]] const auto written = write(m_input.second.get(), bytes.data(), bytes.size());
}

std::vector<int> Program::descriptors() const
{
    return {m_output.descriptor.get(), m_errors.descriptor.get(), m_status.descriptor.get()};
}

QByteArrayList Program::takeLines(Outlet& outlet)
{
    // One read takes all that a pipe holds, and no more, so a flood cannot keep us here.
    std::array<char, 65536> buffer;
    const auto size = outlet.descriptor ? read(outlet.descriptor.get(), buffer.data(), buffer.size()) : -1;
    if (size < 0)
        return {};
    auto lines = (outlet.partialLine + QByteArray(buffer.data(), size)).split('\n');
    if (size == 0)
        outlet.descriptor = {};
    else
        outlet.partialLine = lines.takeLast().left(maxLineBytes);
    return lines;
}

std::vector<Program::Word> Program::listen()
{
    static const QStringList words{"ready", "acquired", "failed", "released", "lost"};
    // Its end is read first, so that all that it said before has arrived too.
    const auto status = takeLines(m_status);
    if (!status.isEmpty() && !m_exitCode)
        m_exitCode = status.first().toInt();
    std::vector<Word> said;
    for (const auto& line : takeLines(m_output)) {
        const auto word = words.indexOf(QString::fromUtf8(line).remove(QChar::ByteOrderMark).trimmed().toLower());
        if (word >= 0)
            said.push_back(static_cast<Word>(word));
        else
            keep(line);
    }
    for (const auto& line : takeLines(m_errors))
        keep(line);
    return said;
}

void Program::keep(const QByteArray& line)
{
    if (line.trimmed().isEmpty())
        return;
    m_lines << line.left(maxLineBytes).trimmed();
    if (m_lines.size() > 2 * keptAtEachEnd) {
        m_lines.removeAt(keptAtEachEnd);
        m_hasDroppedLines = true;
    }
}

QStringList Program::output() const
{
    QStringList lines;
    for (const auto& line : m_lines)
        lines << escapeForDisplay(line.toStdString());
    if (m_hasDroppedLines)
        lines.insert(keptAtEachEnd, "…");
    return lines;
}

} // namespace lockscope::sim::trial
