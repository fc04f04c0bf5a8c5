#include "lockscope/analysis/talk/speaker_names.h"

#include "lockscope/base/text.h"

namespace lockscope::analysis::talk {

void SpeakerNames::learn(const Speakers& speakers)
{
    std::erase_if(m_names, [&](const auto& entry) { return !speakers.contains(entry.first); });
    for (const auto& entry : speakers) {
        auto& name = m_names[entry.first];
        if (name || entry.second.ownerRecord.empty())
            continue;
        if (const Node node("/record", entry.second.ownerRecord, {}); !node.recordedOwner.empty())
            name = escapeForDisplay(node.recordedOwner, 60);
    }
}

void SpeakerNames::learn(const LockView& lock)
{
    if (lock.isUnknown() || lock.certainty == LockView::Certainty::Possible)
        return;
    for (const auto& contender : lock.contenders) {
        const auto known = m_names.find(contender.session());
        if (known == m_names.end() || contender.owner.empty())
            continue;
        const auto name = contender.displayName();
        known->second = known->second.value_or(name) == name ? name : QString();
    }
}

QString SpeakerNames::of(zk::SessionId session) const
{
    const auto known = m_names.find(session);
    const auto name = known == m_names.end() ? QString() : known->second.value_or(QString());
    return name.isEmpty() ? Text::tr("session …%1").arg(hexText(session).right(4)) : name;
}

std::vector<zk::SessionId> SpeakerNames::sessions() const
{
    std::vector<zk::SessionId> all;
    for (const auto& entry : m_names)
        all.push_back(entry.first);
    return all;
}

} // namespace lockscope::analysis::talk
