#include "ui/learn/move_panel.h"

#include "lockscope/model/narrator.h"
#include "ui/look/parts.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QSizePolicy>

#include <algorithm>
#include <map>

namespace lockscope::ui {

using Kind = model::Move::Kind;

MovePanel::MovePanel() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(5);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
}

QPushButton* MovePanel::nextButton(const QString& text, bool wide)
{
    if (m_used == m_buttons.size()) {
        auto* made = button({}, {}, [this, index = m_used] { Q_EMIT chosen(model::Move(m_moves[index])); });
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        made->setParent(this);
        setTabOrder(m_buttons.empty() ? static_cast<QWidget*>(this) : m_buttons.back(), made);
        m_buttons.push_back(made);
        m_moves.emplace_back();
    }
    auto* next = m_buttons[m_used++];
    if (auto* menu = next->menu()) {
        next->setMenu(nullptr);
        menu->deleteLater();
    }
    next->setText(text);
    next->setToolTip(text);
    m_cell += wide ? m_cell % 2 : 0;
    m_grid->removeWidget(next);
    m_grid->addWidget(next, m_cell / 2, m_cell % 2, 1, wide ? 2 : 1);
    m_cell += wide ? 2 : 1;
    next->show();
    return next;
}

void MovePanel::offer(const model::World& world, const std::vector<Kind>& kinds)
{
    const std::map<Kind, QString> faults{
        {Kind::Cancel, tr("Give up…")},          {Kind::Drop, tr("Drop a reply…")},
        {Kind::Crash, tr("Crash a client…")},    {Kind::Freeze, tr("Freeze a client…")},
        {Kind::Expire, tr("Expire a session…")}, {Kind::Remove, tr("Delete a node…")}};
    m_used = 0;
    m_cell = 0;
    std::map<Kind, std::vector<model::Move>> grouped;
    auto moves = world.moves();
    std::stable_partition(moves.begin(), moves.end(), [](const auto& move) { return move.isTraffic(); });
    for (const auto& move : moves) {
        if (!move.isTraffic() && std::ranges::count(kinds, move.kind) == 0)
            continue;
        if (faults.contains(move.kind)) {
            grouped[move.kind].push_back(move);
            continue;
        }
        const auto title = moveTitle(world, move);
        nextButton(title, move.isTraffic() || title.size() > 21)->setObjectName(move.text());
        m_moves[m_used - 1] = move;
    }
    m_cell += m_cell % 2;
    for (const auto& group : grouped) {
        auto* opener = nextButton(faults.at(group.first), false);
        opener->setObjectName({});
        auto* menu = new QMenu(opener);
        for (const auto& move : group.second)
            menu->addAction(moveTitle(world, move), this, [this, move] { Q_EMIT chosen(move); })
                ->setObjectName(move.text());
        opener->setMenu(menu);
    }
    for (auto spare = m_used; spare < m_buttons.size(); ++spare) {
        if (m_buttons[spare]->hasFocus() && m_used > 0)
            m_buttons[m_used - 1]->setFocus();
        m_buttons[spare]->hide();
        m_buttons[spare]->setObjectName({});
    }
}

} // namespace lockscope::ui
