#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/analysis/talk/speaker.h"

namespace lockscope::analysis::talk {

/// What to call the sessions in a chart. A name comes only from a lock's contender or an owner record, because the
/// data of any other node may be a secret.
class SpeakerNames {
public:
    /// Also forgets the sessions that are no longer among them.
    void learn(const Speakers& speakers);
    void learn(const LockView& lock);

    /// The session's id if it has given no name, or several.
    [[nodiscard]] QString of(zk::SessionId session) const;
    /// Newest first.
    [[nodiscard]] std::vector<zk::SessionId> sessions() const;

private:
    /// Unset until the session gives a name, and empty once it has given another.
    std::map<zk::SessionId, std::optional<QString>, std::greater<>> m_names;
};

} // namespace lockscope::analysis::talk
