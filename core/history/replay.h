#pragma once

#include "lockscope/analysis/findings.h"
#include "lockscope/analysis/lock_index.h"

#include <stop_token>

class QJsonObject;

namespace lockscope::history {

/// A recording, loaded. It needs no server.
class Replay {
public:
    static constexpr qint64 maxFileBytes = qint64{2} << 30;

    /// Throws FileError. A file that ends in the middle of an event is read up to the last whole one.
    explicit Replay(const QString& file, const std::stop_token& stop = {});

    [[nodiscard]] const QString& source() const { return m_source; }
    [[nodiscard]] Time begin() const { return m_begin; }
    [[nodiscard]] Time end() const { return m_end; }
    /// Dialects that the recording names and that are not installed. Their paths are read without them.
    [[nodiscard]] const QStringList& missingDialects() const { return m_missingDialects; }
    [[nodiscard]] bool wasCutShort() const { return !m_finished; }
    [[nodiscard]] std::shared_ptr<const analysis::Timeline> timeline() const
    {
        return m_hasActivities ? m_exact : m_sampled;
    }

    analysis::SnapshotPointer snapshotAt(Time moment, Micros longHold = analysis::defaultLongHold);
    /// The last changes up to the moment, oldest first.
    [[nodiscard]] std::deque<analysis::LockChange> changesUpTo(Time moment, std::size_t most) const;

private:
    struct Step {
        enum class Kind : std::uint8_t { Directory, Gone, Settings, Link };

        Kind kind = Kind::Directory;
        Time at{};
        bool live = false;
        analysis::Directory added{};      ///< With the path, the stat and the new children.
        std::vector<std::string> names{}; ///< The removed children, or the roots of new settings.
        std::shared_ptr<const analysis::Rules> rules{};
    };
    struct Cursor {
        std::size_t steps = 0;
        analysis::LockIndex index;
        bool current = true;
    };

    void readHeader(const QString& file, const QJsonObject& header);
    void readEvent(const QJsonObject& event);
    std::shared_ptr<const analysis::Rules> readRules(const QJsonObject& settings);
    void readStep(Step step);
    void noteLink(Time at, bool current);
    std::vector<analysis::LockChange> advance(Cursor& cursor) const;

    QString m_source;
    QStringList m_missingDialects;
    std::optional<Time> m_gapStart;
    Time m_begin{};
    Time m_end{};
    bool m_finished = false;
    bool m_hasActivities = false;
    std::shared_ptr<analysis::Timeline> m_exact = std::make_shared<analysis::Timeline>(true, 8'000'000);
    std::shared_ptr<analysis::Timeline> m_sampled = std::make_shared<analysis::Timeline>(false, 8'000'000);
    std::vector<Step> m_steps;
    std::deque<analysis::LockChange> m_changes;
    std::vector<Cursor> m_keyframes{1};
    Cursor m_cursor;
};

} // namespace lockscope::history
