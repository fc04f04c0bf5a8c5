#pragma once

#include <QStringList>
#include <chrono>
#include <optional>
#include <stop_token>
#include <termios.h>

namespace lockscope::cli {

/// Takes over the terminal, as top does, for as long as it exists.
class Screen {
public:
    /// Whether standard output is a terminal that can be redrawn.
    static bool isAvailable();

    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    [[nodiscard]] int rows() const;
    [[nodiscard]] int columns() const;
    /// Whatever does not fit is cut off.
    void show(const QStringList& lines) const;
    /// Returns 0 if no key was pressed in time.
    [[nodiscard]] char awaitKey(std::chrono::milliseconds limit, const std::stop_token& stop) const;

private:
    std::optional<termios> m_savedKeyboard; ///< Unset if standard input is not a terminal.
};

} // namespace lockscope::cli
