#include "ui/monitor/problems/findings_list.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/distinct_elision.h"
#include "ui/views/row_view.h"

#include <QHeaderView>
#include <QString>
#include <QVariant>

#include <vector>

namespace lockscope::ui {

namespace {

constexpr std::size_t maxListed = 500;

/// The hints follow the findings.
const analysis::Finding& entryAt(const analysis::Snapshot& snapshot, std::size_t index)
{
    const auto count = snapshot.findings.size();
    return index < count ? snapshot.findings[index] : snapshot.hints.at(index - count);
}

} // namespace

FindingsList::FindingsList(Workspace& workspace)
    : m_workspace(workspace), m_title(caption({})),
      m_view(named(new RowView({{tr("Finding"), 16}, {tr("Lock"), 0}}), "findings", tr("Findings")))
{
    m_view->horizontalHeader()->hide();
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setItemDelegateForColumn(1, new DistinctElision(m_view));
    setLayout(column({m_title, m_view}, 0, 4));
    connect(m_view, &RowView::picked, this, [this](std::size_t index) {
        if (index >= m_listedEntries)
            return m_workspace.navigation().select(std::string(m_marked.at(index - m_listedEntries)));
        const auto finding = entryAt(*m_shown, index);
        m_workspace.navigation().select(finding.lock->path, finding.node);
    });
}

QString FindingsList::verdict() const
{
    if (m_shown->link != analysis::Link::Live && m_shown->link != analysis::Link::Recorded)
        return {};
    if (!m_shown->missing.empty() && m_shown->missing.size() == m_workspace.ensemble().profile().roots.size())
        return tr("No watched path exists.");
    return m_shown->locks.empty() ? tr("No lock to judge.") : tr("Nothing looks wrong.");
}

void FindingsList::refresh()
{
    m_shown = m_workspace.snapshot();
    const auto& findings = m_shown->findings;
    std::vector<quint64> keys;
    int selected = -1;
    for (std::size_t i = 0; i < std::min(findings.size() + m_shown->hints.size(), maxListed); ++i) {
        const auto& entry = entryAt(*m_shown, i);
        const auto& path = entry.lock->path;
        keys.push_back(qHashBits(path.data(), path.size(), static_cast<std::size_t>(entry.kind)));
        if (path == m_workspace.navigation().selectedPath() &&
            (selected < 0 || m_view->currentIndex().row() == static_cast<int>(i)))
            selected = static_cast<int>(i);
    }
    m_listedEntries = keys.size();
    m_marked = m_workspace.listening().markedLocks();
    for (const auto& path : m_marked)
        keys.push_back(qHashBits(path.data(), path.size(), maxListed));
    if (findings.empty())
        m_title->setText(tr("Findings"));
    else if (findings.size() > maxListed)
        m_title->setText(tr("Findings: the worst %1 of %2").arg(maxListed).arg(findings.size()));
    else
        m_title->setText(tr("Findings: %1, worst first").arg(findings.size()));
    m_view->setPlaceholder(verdict());
    m_view->setRows(
        keys,
        [snapshot = m_shown, listed = m_listedEntries, marked = m_marked](std::size_t index, int column,
                                                                          int role) -> QVariant {
            if (index >= listed && role == Qt::DisplayRole)
                return column == 0 ? "? " + tr("Odd watches") : escapeForDisplay(marked[index - listed], 200);
            if (index >= listed)
                return {};
            const auto& finding = entryAt(*snapshot, index);
            const bool isHint = index >= snapshot->findings.size();
            if (role == Qt::DisplayRole && column == 0)
                return QString((isHint ? "? " : "") + findingTitle(finding.kind));
            if (role == Qt::DisplayRole)
                return escapeForDisplay(finding.lock->path, 200);
            if (role == Qt::ForegroundRole && column == 0)
                return isHint ? colours().muted : colours().danger;
            return {};
        },
        selected);
}

} // namespace lockscope::ui
