#pragma once

#include "lockscope/model/move.h"

#include <QString>
#include <QWidget>

#include <functional>
#include <vector>

class QAction;
class QPushButton;

namespace lockscope::ui {

/// The moves of each client. While the same kinds are on offer, every button keeps its place and its meaning.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    struct Offer {
        int clients = 0;
        bool readers = false;
        bool manualDelivery = false;
        std::vector<model::Move::Kind> others{}; ///< Besides acquire and release.

        bool operator==(const Offer&) const = default;
    };
    using Allows = std::function<bool(const model::Move&)>;
    using Title = std::function<QString(const model::Move&)>;

    MovePanel();
    void offer(const Offer& offer, const Allows& allows, const Title& title);

Q_SIGNALS:
    void chosen(const lockscope::model::Move& move);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void build();
    QList<QWidget*> controlsOf(std::uint8_t client);
    QPushButton* addButton(const QString& text);
    void keepFocusOnAMove();

    Offer m_offer;
    QWidget* m_content = nullptr;
    std::vector<std::pair<model::Move, QPushButton*>> m_buttons;
    std::vector<std::pair<model::Move, QAction*>> m_actions;
    std::uint8_t m_lastClient = 0;
};

} // namespace lockscope::ui
