#include "ui/monitor/problems/chain_view.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/text.h"
#include "ui/look/drawing.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

namespace lockscope::ui {

ChainView::ChainView()
{
    named(this, "chain", tr("Chain of waiting"));
    setFixedHeight(fontMetrics().height() * 4 + 6);
    hide();
}

void ChainView::setChain(std::vector<analysis::WaitLink> chain, bool isCycle)
{
    m_chain = std::move(chain);
    m_isCycle = isCycle;
    QStringList links;
    for (std::size_t i = 0; i < m_chain.size() && i < 16; ++i)
        links << describe(m_chain[i]);
    setToolTip(plainTip(links.join('\n')));
    setAccessibleDescription(links.join("; "));
    setVisible(!m_chain.empty());
    update();
}

// Clients and locks take turns. A long chain shows its start and its end.
int ChainView::boxCount() const
{
    const int links = std::clamp(width() / (fontMetrics().height() * 16), 2, 8);
    return std::min(static_cast<int>(m_chain.size()), links) * 2 + !m_isCycle;
}

QRectF ChainView::boxAt(int index) const
{
    const double line = fontMetrics().height();
    const double gap = line * 3.4;
    const double step = (width() - 2 + gap) / boxCount();
    return {1 + index * step, line * 0.7, step - gap, line * 1.8};
}

const analysis::Position& ChainView::positionAt(int index) const
{
    const bool isLast = index == boxCount() - 1;
    const auto& link = isLast ? m_chain.back() : m_chain[static_cast<std::size_t>(index / 2)];
    return index % 2 == 1 || isLast ? link.holder : link.waiter;
}

void ChainView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& c = colours();
    const QPen pen(m_isCycle ? c.danger : c.muted, 1.4);
    const double line = fontMetrics().height();
    const int last = boxCount() - 1;
    for (int i = 0; i <= last && !m_chain.empty(); ++i) {
        const auto box = boxAt(i);
        const bool isLock = i % 2 == 1;
        painter.setPen(isLock ? QPen(c.border) : pen);
        painter.setBrush(isLock ? c.noteFill : c.card);
        painter.drawRoundedRect(box, isLock ? 3 : line * 0.9, isLock ? 3 : line * 0.9);
        painter.setFont(scaledFont(0.95, isLock ? QFont::Normal : QFont::DemiBold));
        const auto& position = positionAt(i);
        drawLine(painter, box.adjusted(5, 0, -5, 0),
                 isLock ? escapeForDisplay(position.lock->path, 200) : position.contender->displayName(), c.text,
                 Qt::AlignHCenter);
        painter.setFont(scaledFont(0.8));
        if (i == last)
            break;
        const QPointF from(box.right() + 2, box.center().y());
        const QPointF to(boxAt(i + 1).left() - 2, from.y());
        const bool skips = i == last - 1 && std::ssize(m_chain) > boxCount() / 2;
        const auto relation = isLock ? tr("held by") : tr("waits for");
        drawArrow(painter, from, to, pen);
        drawLine(painter, {from.x(), from.y() - line - 3, to.x() - from.x(), line}, skips ? "…" : relation,
                 c.muted, Qt::AlignHCenter);
    }
    const auto end = boxAt(last);
    const auto level = end.bottom() + line;
    if (!m_isCycle)
        return drawLine(painter, {end.left(), end.bottom() + 2, end.width(), line}, tr("root blocker"), c.danger,
                        Qt::AlignHCenter);
    QPainterPath back({end.center().x(), end.bottom()});
    back.lineTo(end.center().x(), level);
    back.lineTo(boxAt(0).center().x(), level);
    back.lineTo(boxAt(0).center().x(), end.bottom() + 1);
    drawArrow(painter, back, pen);
    drawLine(painter, {0, level - line, static_cast<double>(width()), line}, tr("held by"), c.muted,
             Qt::AlignHCenter);
}

void ChainView::mousePressEvent(QMouseEvent* event)
{
    for (int i = 0; i < boxCount(); ++i)
        if (boxAt(i).contains(event->position()))
            return Q_EMIT picked(analysis::Position(positionAt(i)));
}

} // namespace lockscope::ui
