#pragma once

#include <chrono>
#include <string>

struct lua_State;

namespace lockscope::script {

/// Lua loads the result much faster than it parses the source, and a search loads a script thousands of times.
/// Throws std::invalid_argument with Lua's message.
std::string compile(std::string_view source, const char* chunkName);

/// A Lua state in which a stranger's script can do no harm. It has no files, processes, network, clock or loading
/// of code, it does the same every time, and its time and memory are limited.
class Confinement {
public:
    enum class Limit : std::uint8_t { None, Time, Call, Memory };

    static constexpr std::size_t maxBytes = 8 << 20;

    Confinement();
    ~Confinement();
    Confinement(const Confinement&) = delete;

    [[nodiscard]] lua_State* state() const { return m_state; }
    /// `lua_resume` under the limits. They do not apply between two calls, where an error could not be caught.
    int resume(lua_State* thread, int arguments, int& results);

    /// The limit that the script has passed, even if it caught the error, and the line at which it did.
    [[nodiscard]] Limit passedLimit() const { return m_passed; }
    [[nodiscard]] int lineOfLimit() const { return m_lineOfLimit; }

    /// The line of the script that the thread is at, or 0.
    static int lineOf(lua_State* thread);
    static constexpr auto chunkName = "=script";

private:
    friend struct Guards;

    std::size_t m_bytes = 0;
    bool m_isRunning = false;
    std::int64_t m_checks = 0;
    std::chrono::nanoseconds m_deadline{};
    Limit m_passed = Limit::None;
    int m_lineOfLimit = 0;
    lua_State* m_state; ///< Last, because creating it already uses the members above.
};

} // namespace lockscope::script
