#pragma once

#include "lockscope/analysis/locks/lock_view.h"
#include "lockscope/analysis/reports/short_names.h"
#include "lockscope/analysis/talk/heard_lock.h"

#include <QAbstractAnimation>
#include <QAbstractScrollArea>
#include <QHash>
#include <QPainter>
#include <QSet>
#include <QString>
#include <QVariantAnimation>

#include <functional>
#include <vector>

namespace lockscope::ui {

/// Equal for one node in every snapshot.
quint64 keyOf(const analysis::Node& node);

/// A lock's contenders as cards in line, with an arrow from each waiter to the node that it watches, or should
/// watch. The waiters of a single node have no order, so they stand around its holder. It draws only the visible
/// rows.
class QueueView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A card's last line.
    using Footer = std::function<QString(const analysis::Contender&)>;

    using Watching = analysis::talk::Watching;

    QueueView();
    /// `watching` is empty, or has an entry for each contender.
    void setLock(analysis::LockPointer lock, const analysis::Contender* selected, Footer footer,
                 bool stale = false, std::vector<Watching> watching = {});
    void setPlaceholder(const QString& text);
    void revealSelection();
    /// Draws the footers again, and nothing else.
    void showAges();

    [[nodiscard]] const analysis::LockPointer& lock() const { return m_lock; }
    [[nodiscard]] Watching watchingOf(int index) const;
    /// What a card too small for more says.
    [[nodiscard]] QString chipText(const analysis::Contender& contender, const QFontMetrics& metrics,
                                   double width) const;
    /// Where the card comes to rest, in the viewport.
    [[nodiscard]] QRectF cardRect(int index) const;
    [[nodiscard]] bool isMoving() const { return m_motion.state() == QAbstractAnimation::Running; }

Q_SIGNALS:
    void picked(const lockscope::analysis::Contender& contender);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    static constexpr int margin = 14;

    /// The largest size is used at which the whole queue is visible. Chips have only a name, and may have to
    /// scroll.
    enum class Size : std::uint8_t { Full, Compact, Chip };
    struct Grid {
        Size size = Size::Full;
        int gap = 0;
        int columns = 1;
        QSizeF card;
        int headroom = 0; ///< For arrows.
        int rowHeight = 1;
    };
    struct Departure {
        analysis::Contender contender;
        QRectF rect;
    };

    [[nodiscard]] Grid gridFor(Size size) const;
    void shortenNames();
    [[nodiscard]] QString fittingName(const analysis::Contender& contender, const QFontMetrics& metrics,
                                      double width) const;
    [[nodiscard]] bool isFull() const { return m_grid.size == Size::Full; }
    [[nodiscard]] bool isAround() const { return !m_watching.empty() && m_lock->dialect->isOneNode(); }
    /// The holder's place stays free while there is none.
    [[nodiscard]] int places() const { return count() + (isAround() && m_lock->holding == 0 ? 1 : 0); }
    [[nodiscard]] int legendHeight() const;
    void arrange();
    void placeAround(int rows);
    [[nodiscard]] int count() const { return m_lock ? static_cast<int>(m_lock->contenders.size()) : 0; }
    [[nodiscard]] const analysis::Contender& at(int index) const
    {
        return m_lock->contenders[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] std::pair<int, int> visibleRange() const;
    [[nodiscard]] int indexAt(QPointF point) const;
    [[nodiscard]] QRectF movingRect(int index) const;
    [[nodiscard]] QRectF lineOf(const QRectF& card, int number) const;
    void startMotion(const analysis::LockView& next);
    void drawGround(QPainter& painter, int index) const;
    void drawWait(QPainter& painter, int index) const;
    void drawLegend(QPainter& painter) const;
    void drawCard(QPainter& painter, const analysis::Contender& contender, const QRectF& rect,
                  const QString& footer, const Watching& watching) const;

    analysis::LockPointer m_lock;
    std::vector<Watching> m_watching;
    std::vector<int> m_places; ///< Of each card in the grid, if they stand around the holder.
    Footer m_footer;
    QString m_placeholder;
    Grid m_grid;
    analysis::ShortNames m_names;
    QStringList m_namesShortened;
    QSet<QString> m_repeatedNames;
    QString m_typicalName;
    int m_chipWidth = 0;
    int m_top = 0;
    int m_selected = -1;
    bool m_stale = false;
    QVariantAnimation m_motion;
    QHash<quint64, QRectF> m_origins;
    std::vector<Departure> m_departures;
};

} // namespace lockscope::ui
