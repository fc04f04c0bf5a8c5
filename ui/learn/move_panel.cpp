#include "ui/learn/move_panel.h"

#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace lockscope::ui {

using model::Move;
using Kind = Move::Kind;

namespace {

/// With more kinds than this, they go into a menu.
constexpr std::size_t maxOtherButtons = 3;

QString verbOf(const Move& move, bool readers)
{
    switch (move.kind) {
    case Kind::Acquire:
        if (!readers)
            return MovePanel::tr("Acquire");
        return move.mode == Mode::Shared ? MovePanel::tr("Read lock") : MovePanel::tr("Write lock");
    case Kind::Release: return MovePanel::tr("Release");
    case Kind::Write: return MovePanel::tr("Sell one");
    case Kind::Apply: return MovePanel::tr("Send") + " →";
    case Kind::Deliver: return "← " + MovePanel::tr("Receive");
    case Kind::Cancel: return MovePanel::tr("Give up");
    case Kind::Drop: return MovePanel::tr("Break link");
    case Kind::Crash: return MovePanel::tr("Crash");
    case Kind::Freeze: return MovePanel::tr("Freeze");
    case Kind::Resume: return MovePanel::tr("Resume");
    case Kind::Remove: return MovePanel::tr("Delete node");
    default: return MovePanel::tr("Expire");
    }
}

} // namespace

MovePanel::MovePanel()
{
    named(this, "moves", tr("Your next move"));
    setLayout(column({}));
}

void MovePanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawFocusMark(painter, *this);
}

QPushButton* MovePanel::addButton(const QString& text)
{
    auto* made = button(text, {}, {});
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    made->setStyleSheet("padding: 2px 0");
    return made;
}

QList<QWidget*> MovePanel::controlsOf(std::uint8_t client)
{
    std::vector<Move> moves{{Kind::Acquire, client}, {Kind::Release, client}};
    if (m_offer.readers)
        moves.insert(moves.begin(), {Kind::Acquire, client, Mode::Shared});
    if (m_offer.manualDelivery)
        moves.insert(moves.end(), {{Kind::Apply, client}, {Kind::Deliver, client}});
    const bool needsMenu = m_offer.others.size() > maxOtherButtons;
    for (const auto kind : needsMenu ? std::vector<Kind>() : m_offer.others)
        moves.push_back({kind, client});
    const auto choose = [this](const Move& move) {
        return [this, move] {
            m_lastClient = move.client;
            Q_EMIT chosen(move);
        };
    };

    auto* name = label(model::clientName(client));
    name->setFont(scaledFont(1, QFont::DemiBold));
    name->setAlignment(Qt::AlignCenter);
    QList<QWidget*> controls{name};
    for (const auto& move : moves) {
        auto* made = addButton(verbOf(move, m_offer.readers));
        made->setObjectName(move.text());
        connect(made, &QPushButton::clicked, this, choose(move));
        controls << m_buttons.emplace_back(move, made).second;
    }
    if (needsMenu) {
        auto* more = named(addButton(tr("More ▾")), {}, tr("More moves of %1").arg(name->text()));
        more->setMenu(new QMenu(more));
        for (const auto kind : m_offer.others) {
            const Move move{kind, client};
            m_actions.emplace_back(move, more->menu()->addAction({}, this, choose(move)))
                .second->setObjectName(move.text());
        }
        controls << more;
    }
    return controls;
}

void MovePanel::build()
{
    delete m_content;
    m_buttons.clear();
    m_actions.clear();
    auto* grid = new QGridLayout;
    grid->setContentsMargins(4, 0, 0, 0);
    grid->setSpacing(3);
    QList<QWidget*> inOrder;
    for (std::uint8_t client = 0; client < m_offer.clients; ++client) {
        const auto controls = controlsOf(client);
        // Height is scarce, so many clients with few moves get a column each.
        const bool inColumns = m_offer.clients > controls.size();
        for (int i = 0; i < controls.size(); ++i) {
            if (inColumns)
                grid->addWidget(controls[i], i, client);
            else
                grid->addWidget(controls[i], client, i);
            grid->setColumnStretch(inColumns ? client : i, inColumns || i > 0);
        }
        inOrder << controls.mid(1);
    }
    m_content = framed(grid, "");
    layout()->addWidget(m_content);
    m_content->show();
    QWidget* last = this;
    setFocusPolicy(Qt::TabFocus);
    for (auto* next : std::as_const(inOrder)) {
        setTabOrder(last, next);
        last = next;
    }
}

void MovePanel::offer(const Offer& offer, const Allows& allows, const Title& title)
{
    const bool hadFocus = hasFocus() || isAncestorOf(QApplication::focusWidget());
    // Qt would pass the focus of a button that is disabled to whatever comes next, where Space might undo the
    // move.
    auto* focused = QApplication::focusWidget();
    const bool isRebuilt = m_offer != offer;
    m_offer = offer;
    if (hadFocus)
        setFocus();
    if (isRebuilt)
        build();
    for (const auto& entry : m_buttons) {
        entry.second->setEnabled(allows(entry.first));
        entry.second->setAccessibleName(title(entry.first));
        entry.second->setToolTip(plainTip(entry.second->accessibleName()));
    }
    for (const auto& entry : m_actions) {
        entry.second->setEnabled(allows(entry.first));
        entry.second->setText(title(entry.first));
    }
    if (hadFocus && !isRebuilt && focused != this && focused->isEnabled())
        focused->setFocus();
    else if (hadFocus)
        keepFocusOnAMove();
}

/// The focus goes to the same client's next move. If it has none, the panel keeps it, and Space does nothing.
void MovePanel::keepFocusOnAMove()
{
    for (const bool wantsMessage : {true, false})
        for (const auto& entry : m_buttons)
            if (entry.first.client == m_lastClient && entry.second->isEnabled() &&
                (wantsMessage ? entry.first.isTraffic() : entry.first.kind <= Kind::Release))
                return entry.second->setFocus();
}

} // namespace lockscope::ui
