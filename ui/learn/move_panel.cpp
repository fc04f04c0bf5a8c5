#include "ui/learn/move_panel.h"

#include "lockscope/base/text.h"
#include "lockscope/model/narrator.h"
#include "ui/look/parts.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QSizePolicy>

#include <algorithm>

namespace lockscope::ui {

using model::Move;
using Kind = Move::Kind;

namespace {

/// Step takes any message; these buttons choose among the first few.
constexpr std::size_t trafficButtons = 4;

QString verbOf(const Move& move, const model::Setup& setup)
{
    if (move.kind != Kind::Acquire)
        return move.kind == Kind::Release ? MovePanel::tr("Release") : MovePanel::tr("Write");
    if (setup.paths.size() > 1)
        return MovePanel::tr("Lock %1").arg(escapeForDisplay(setup.paths[move.lock]));
    if (hasReaders(setup.recipe))
        return move.mode == Mode::Shared ? MovePanel::tr("Read lock") : MovePanel::tr("Write lock");
    return MovePanel::tr("Acquire");
}

bool holdsAlready(const model::World& world, const Move& move)
{
    return move.kind == Kind::Acquire &&
           std::ranges::any_of(world.actor(move.client).runs, [&](const model::Run& run) {
               return run.lock == move.lock && run.status().phase == locks::Phase::Holding;
           });
}

} // namespace

MovePanel::MovePanel()
{
    setLayout(column({}));
}

QPushButton* MovePanel::addButton(const QString& text, const std::function<void()>& onClick)
{
    auto* made = button(text, {}, onClick);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    made->setStyleSheet("padding: 3px 0");
    made->setFixedHeight(fontMetrics().height() + 10);
    return m_inOrder.emplace_back(made);
}

void MovePanel::build(const model::Setup& setup, const model::Lesson& lesson)
{
    delete m_content;
    m_inOrder.clear();
    m_own.clear();
    m_menus.clear();
    m_traffic.clear();
    const auto isOffered = [&](Kind kind) { return std::ranges::count(lesson.moves, kind) > 0; };
    auto* rows = column({}, 0, 4);
    for (std::uint8_t client = 0; client < setup.clients; ++client) {
        std::vector<Move> moves;
        for (std::uint8_t lock = 0; lock < setup.paths.size(); ++lock) {
            if (hasReaders(setup.recipe))
                moves.push_back({Kind::Acquire, client, lock, Mode::Shared});
            moves.push_back({Kind::Acquire, client, lock});
        }
        for (const auto kind : {Kind::Write, Kind::Release})
            if (isOffered(kind))
                moves.push_back({kind, client});
        auto* name = label(model::clientName(client));
        name->setFixedWidth(fontMetrics().height());
        auto* line = row({name}, 0, 4);
        for (const auto& move : moves) {
            auto* made = addButton(verbOf(move, setup), [this, move] { Q_EMIT chosen(move); });
            made->setObjectName(move.text());
            line->addWidget(m_own.emplace_back(move, made).second, 1);
        }
        rows->addLayout(line);
    }

    auto* menus = new QGridLayout;
    for (const auto& fault : std::map<Kind, QString>{{Kind::Cancel, tr("Give up")},
                                                     {Kind::Drop, tr("Drop a reply")},
                                                     {Kind::Crash, tr("Crash")},
                                                     {Kind::Freeze, tr("Freeze")},
                                                     {Kind::Resume, tr("Resume")},
                                                     {Kind::Expire, tr("Expire")},
                                                     {Kind::Remove, tr("Delete node")}}) {
        if (!isOffered(fault.first))
            continue;
        auto* opener = m_menus[fault.first] = addButton(fault.second + " ▾", {});
        opener->setMenu(new QMenu(opener));
        menus->addWidget(opener, menus->count() / 3, menus->count() % 3);
    }
    rows->addLayout(menus);
    for (std::size_t index = 0; index < trafficButtons; ++index)
        rows->addWidget(
            m_traffic
                .emplace_back(Move(), addButton(tr("Deliver"),
                                                [this, index] { Q_EMIT chosen(Move(m_traffic[index].first)); }))
                .second);
    m_content = framed(rows, "");
    layout()->addWidget(m_content);
    m_content->show();
    QWidget* last = parentWidget()->findChild<QWidget*>("automatic");
    for (auto* next : m_inOrder)
        setTabOrder(std::exchange(last, next), next);
}

void MovePanel::offer(const model::World& world, const model::Lesson& lesson)
{
    const auto& setup = world.setup();
    const auto shape = QString("%1 %2 %3").arg(lesson.id).arg(setup.clients).arg(hasReaders(setup.recipe));
    if (std::exchange(m_builtFor, shape) != shape)
        build(setup, lesson);
    for (const auto& own : m_own) {
        own.second->setEnabled(world.allows(own.first) &&
                               (lesson.offersReentry || !holdsAlready(world, own.first)));
        own.second->setAccessibleName(moveTitle(world, own.first));
        own.second->setToolTip(own.second->accessibleName());
    }
    for (const auto& opener : m_menus) {
        auto* menu = opener.second->menu();
        // One of them may be the action that has brought this about.
        for (auto* action : menu->actions()) {
            menu->removeAction(action);
            action->deleteLater();
        }
        for (const auto& move : world.moves())
            if (move.kind == opener.first)
                menu->addAction(moveTitle(world, move), this, [this, move] { Q_EMIT chosen(move); })
                    ->setObjectName(move.text());
        opener.second->setEnabled(!menu->isEmpty());
    }
    offerTraffic(world);
}

void MovePanel::offerTraffic(const model::World& world)
{
    auto moves = world.moves();
    std::erase_if(moves, [](const Move& move) { return !move.isTraffic(); });
    for (std::size_t index = 0; index < m_traffic.size(); ++index) {
        auto& slot = m_traffic[index];
        if (index < moves.size()) {
            slot.first = moves[index];
            slot.second->setText(moveTitle(world, slot.first));
            slot.second->setObjectName(slot.first.text());
        } else if (slot.second->hasFocus()) {
            moves.empty() ? focusFirstMove() : m_traffic.front().second->setFocus();
        }
        slot.second->setVisible(index < moves.size());
    }
}

void MovePanel::focusFirstMove()
{
    if (const auto first = std::ranges::find_if(m_inOrder, &QWidget::isEnabled); first != m_inOrder.end())
        (*first)->setFocus();
}

} // namespace lockscope::ui
