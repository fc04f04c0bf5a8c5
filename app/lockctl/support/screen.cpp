#include "support/screen.h"

#include "support/terminal.h"

#include <QDeadlineTimer>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace lockscope::cli {
namespace {

// These switch to the alternate screen, hide the cursor and turn line wrapping off, and then undo all three.
constexpr auto takeOver = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr auto giveBack = "\x1b[?7h\x1b[?25h\x1b[?1049l";

winsize windowSize()
{
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size : winsize{24, 80, 0, 0};
}

} // namespace

bool Screen::isAvailable()
{
    return isatty(STDOUT_FILENO) && qgetenv("TERM") != "dumb";
}

Screen::Screen()
{
    print(takeOver);
    termios keyboard{};
    if (tcgetattr(STDIN_FILENO, &keyboard) != 0)
        return;
    m_savedKeyboard = keyboard;
    keyboard.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    keyboard.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &keyboard);
}

Screen::~Screen()
{
    if (m_savedKeyboard)
        tcsetattr(STDIN_FILENO, TCSANOW, &*m_savedKeyboard);
    std::fputs(giveBack, stdout);
    std::fflush(stdout);
}

int Screen::rows() const
{
    return windowSize().ws_row;
}

int Screen::columns() const
{
    return windowSize().ws_col;
}

void Screen::show(const QStringList& lines) const
{
    auto visible = lines.mid(0, rows());
    for (auto& line : visible)
        line = "\x1b[2K" + line.left(columns() - 1);
    print("\x1b[H" + visible.join('\n').toUtf8() + "\x1b[J");
}

char Screen::awaitKey(std::chrono::milliseconds limit, const std::stop_token& stop) const
{
    constexpr int stopCheckMs = 50;
    for (const QDeadlineTimer deadline(limit); !deadline.hasExpired() && !stop.stop_requested();) {
        pollfd keyboard{m_savedKeyboard ? STDIN_FILENO : -1, POLLIN, 0};
        char key = 0;
        // A terminal that has gone counts as a request to quit.
        if (poll(&keyboard, 1, stopCheckMs) > 0)
            return read(STDIN_FILENO, &key, 1) == 1 ? key : 'q';
    }
    return 0;
}

} // namespace lockscope::cli
