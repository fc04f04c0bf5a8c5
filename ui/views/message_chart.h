#pragma once

#include "lockscope/analysis/talk/conversation.h"

#include <QAbstractScrollArea>
#include <QColor>
#include <QPainter>
#include <QString>

namespace lockscope::ui {

/// A conversation, from top to bottom: who sent what, who received it, and who was inside.
class MessageChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    MessageChart();
    /// The first `position` entries have happened, and the rest are dimmed. Also scrolls to there.
    void setConversation(analysis::talk::Conversation conversation, std::size_t position);
    /// One that is not stepped through. It is scrolled to its end.
    void setWholeConversation(analysis::talk::Conversation conversation);
    void setPlaceholder(const QString& text);
    [[nodiscard]] const analysis::talk::Conversation& conversation() const { return m_conversation; }

Q_SIGNALS:
    void picked(std::size_t position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { revealPosition(); }
    void mousePressEvent(QMouseEvent* event) override;

private:
    void revealPosition();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 6; }
    [[nodiscard]] double topOf(std::size_t row) const;
    /// The server's line comes after those of the clients.
    [[nodiscard]] double lineOf(std::size_t client) const;
    [[nodiscard]] double columnWidth() const;
    [[nodiscard]] bool hasTimes() const;
    void drawNames(QPainter& painter) const;
    /// As they are after that many entries.
    void drawLifelines(QPainter& painter, std::size_t position, double top, double height) const;
    void drawEntry(QPainter& painter, std::size_t index) const;
    void drawLabel(QPainter& painter, double x, double y, const QString& text, const QColor& colour,
                   bool endsAtX) const;

    analysis::talk::Conversation m_conversation;
    std::size_t m_position = 0;
    bool m_hasCursor = true;
    int m_widestName = 0;
    QString m_placeholder = tr("Make a move, and its messages appear here.");
};

} // namespace lockscope::ui
