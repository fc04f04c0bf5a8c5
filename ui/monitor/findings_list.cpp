#include "ui/monitor/findings_list.h"

#include "lockscope/monitor/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/row_view.h"

#include <QHeaderView>
#include <QString>
#include <QVariant>

#include <vector>

namespace lockscope::ui {

namespace {

constexpr std::size_t maxListed = 500;

} // namespace

FindingsList::FindingsList(Workspace& workspace)
    : m_workspace(workspace), m_title(caption({})),
      m_view(named(new RowView({{tr("Finding"), 15}, {tr("Lock"), 0}}), "findings", tr("Findings")))
{
    m_view->horizontalHeader()->hide();
    m_view->setTextElideMode(Qt::ElideMiddle);
    setLayout(column({m_title, m_view}, 0, 4));
    connect(m_view, &RowView::picked, this, [this](std::size_t index) {
        const auto finding = m_shown->findings.at(index);
        m_workspace.select(finding.lock->path(), finding.node);
    });
}

void FindingsList::refresh()
{
    m_shown = m_workspace.snapshot();
    const auto& findings = m_shown->findings;
    std::vector<quint64> keys;
    int selected = -1;
    for (std::size_t i = 0; i < std::min(findings.size(), maxListed); ++i) {
        const auto& path = findings[i].lock->path();
        keys.push_back(qHashBits(path.data(), path.size(), static_cast<std::size_t>(findings[i].kind)));
        if (path == m_workspace.selectedPath() &&
            (selected < 0 || m_view->currentIndex().row() == static_cast<int>(i)))
            selected = static_cast<int>(i);
    }
    m_title->setText(findings.empty() ? tr("Findings")
                     : findings.size() > maxListed
                         ? tr("Findings: the worst %1 of %2").arg(maxListed).arg(findings.size())
                         : tr("Findings: %1, worst first").arg(findings.size()));
    m_view->setPlaceholder(
        m_shown->link == monitor::Link::Live || m_workspace.replay() ? tr("Nothing looks wrong.") : QString());
    m_view->setRows(
        keys,
        [snapshot = m_shown](std::size_t index, int column, int role) -> QVariant {
            const auto& finding = snapshot->findings[index];
            if (role == Qt::DisplayRole)
                return column == 0 ? findingTitle(finding.kind) : monitor::inert(finding.lock->path(), 200);
            return role == Qt::ForegroundRole && column == 0 ? colours().danger : QVariant();
        },
        selected);
}

} // namespace lockscope::ui
