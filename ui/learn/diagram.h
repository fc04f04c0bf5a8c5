#pragma once

#include "ui/learn/classroom.h"

#include <QPainter>
#include <QWidget>

namespace lockscope::ui {

/// The clients, the server's tree and the database, with the watches and the messages between them.
class Diagram : public QWidget {
    Q_OBJECT

public:
    explicit Diagram(const Classroom& classroom);

    /// Also says in words what it shows, for screen readers.
    void refresh();
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Classroom& m_classroom;
};

} // namespace lockscope::ui
