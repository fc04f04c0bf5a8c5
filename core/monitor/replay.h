#pragma once

#include "lockscope/monitor/findings.h"
#include "lockscope/monitor/lock_index.h"

#include <stop_token>

class QJsonObject;

namespace lockscope::monitor {

/// A recording, loaded. It needs no server.
class Replay {
public:
    static constexpr qint64 maxFileBytes = qint64{2} << 30;

    /// Throws FileError. A file that ends in the middle of an event is read up to the last whole one.
    explicit Replay(const QString& file, const std::stop_token& stop = {});

    [[nodiscard]] const QString& source() const { return m_source; }
    [[nodiscard]] Time begin() const { return m_begin; }
    [[nodiscard]] Time end() const { return m_end; }
    [[nodiscard]] bool wasCutShort() const { return !m_finished; }
    [[nodiscard]] std::shared_ptr<const Timeline> timeline() const
    {
        return m_hasActivities ? m_exact : m_sampled;
    }

    SnapshotPointer snapshotAt(Time moment, Micros longHold = defaultLongHold);
    /// The last changes up to the moment, oldest first.
    [[nodiscard]] std::deque<LockChange> changesUpTo(Time moment, std::size_t most) const;

private:
    struct Step {
        enum class Kind : std::uint8_t { Directory, Gone, Dialect, Link };

        Kind kind = Kind::Directory;
        Time at{};
        bool live = false;
        Directory added{}; ///< With the path, the stat and the new children.
        std::vector<std::string> removed{};
        const Dialect* dialect = nullptr;
    };
    struct Cursor {
        std::size_t steps = 0;
        LockIndex index;
        bool current = true;
    };

    void readHeader(const QString& file, const QJsonObject& header);
    void readEvent(const QJsonObject& event);
    void readStep(Step step);
    std::vector<LockChange> advance(Cursor& cursor) const;

    QString m_source;
    Time m_begin{};
    Time m_end{};
    bool m_finished = false;
    bool m_hasActivities = false;
    std::shared_ptr<Timeline> m_exact = std::make_shared<Timeline>(true, 8'000'000);
    std::shared_ptr<Timeline> m_sampled = std::make_shared<Timeline>(false, 8'000'000);
    std::vector<Step> m_steps;
    std::deque<LockChange> m_changes;
    std::vector<Cursor> m_keyframes{1};
    Cursor m_cursor;
};

} // namespace lockscope::monitor
