#include "ui/state/navigation.h"

#include "lockscope/zk/path.h"

#include <algorithm>

namespace lockscope::ui {

void Navigation::reset()
{
    m_path.clear();
    m_node.reset();
    m_chosenByUser = m_viewChosenByUser = m_isSuggested = false;
    m_view = View::Lock;
    m_folder.clear();
    m_family.clear();
}

void Navigation::follow(const analysis::Snapshot& before)
{
    const auto& next = *m_snapshot;
    // Select the worst finding until the user selects something. With no finding, start on the longest queue.
    const bool isFirstSight =
        before.link == analysis::Link::Loading || !next.lockAt(m_path) || before.contenders == 0;
    const auto length = [](const analysis::LockPointer& lock) { return lock->contenders.size(); };
    const bool isFree = !m_chosenByUser && !m_isSuggested;
    if (isFree && !next.findings.empty())
        m_path = next.findings.front().lock->path;
    else if (isFree && isFirstSight && !next.locks.empty())
        m_path = std::ranges::max_element(next.locks, {}, length)->get()->path;
    if (m_viewChosenByUser || m_view == View::Problems)
        return;
    // A problem that comes up later does not take the view away, and shows on its tab.
    const bool isOpening = before.link == analysis::Link::Connecting || before.link == analysis::Link::Loading;
    if (isOpening && !next.problems.empty())
        m_view = View::Problems;
    else if (constexpr std::size_t aFewLocks = 8; next.locks.size() > aFewLocks)
        m_view = View::Overview;
}

void Navigation::suggest(const std::string& path)
{
    if (m_chosenByUser)
        return;
    m_path = path;
    m_isSuggested = true;
    Q_EMIT changed();
}

void Navigation::show(View view)
{
    m_view = view;
    m_viewChosenByUser = true;
    Q_EMIT changed();
}

void Navigation::showFolder(const std::string& path)
{
    m_folder = path;
    showFamily({});
}

void Navigation::showFamily(const std::string& pattern)
{
    m_family = pattern;
    show(View::Overview);
}

void Navigation::setFilter(const QString& filter)
{
    m_filter = filter.trimmed();
    Q_EMIT changed();
}

analysis::Position Navigation::selection() const
{
    const auto lock = m_snapshot->lockAt(m_path);
    if (!lock || lock->contenders.empty())
        return {lock};
    if (const auto* contender = m_node ? lock->find(m_node->path) : nullptr;
        contender && contender->node->isSameNodeAs(*m_node))
        return {lock, contender};
    return {lock, lock->firstHolder() ? lock->firstHolder() : &lock->contenders.front()};
}

void Navigation::select(const std::string& path, const analysis::Node* node)
{
    const auto lock = m_snapshot->lockAt(path);
    const auto isBelow = [&](const analysis::LockPointer& other) {
        return other != lock && zk::isAtOrBelow(other->path, path);
    };
    if ((!lock || (lock->contenders.empty() && lock->flaws.empty())) && !path.empty() &&
        std::ranges::any_of(m_snapshot->locks, isBelow))
        return showFolder(path);
    m_path = path;
    m_node = node ? std::optional(*node) : std::nullopt;
    m_chosenByUser = true;
    show(View::Lock);
    Q_EMIT chosen();
}

void Navigation::selectClient(const std::string& path, const QString& name, zk::Zxid token)
{
    const auto lock = m_snapshot->lockAt(path);
    const auto* match = lock ? lock->findByToken(token) : nullptr;
    for (std::size_t i = 0; lock && !match && i < lock->contenders.size(); ++i)
        if (lock->contenders[i].displayName() == name)
            match = &lock->contenders[i];
    select(path, match ? match->node.get() : nullptr);
}

} // namespace lockscope::ui
