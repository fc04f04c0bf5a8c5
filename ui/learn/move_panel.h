#pragma once

#include "lockscope/model/world.h"

#include <QString>
#include <QWidget>

#include <vector>

class QGridLayout;
class QPushButton;

namespace lockscope::ui {

/// Buttons for the moves that a lesson offers now. Faults have a menu of their own for each kind.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    MovePanel();
    void offer(const model::World& world, const std::vector<model::Move::Kind>& kinds);

Q_SIGNALS:
    void chosen(const lockscope::model::Move& move);

private:
    QPushButton* nextButton(const QString& text, bool wide);

    QGridLayout* m_grid;
    /// Kept from one offer to the next, so that the keyboard's focus stays among them.
    std::vector<QPushButton*> m_buttons;
    std::vector<model::Move> m_moves;
    std::size_t m_used = 0;
    int m_cell = 0;
};

} // namespace lockscope::ui
