#pragma once

#include "ui/learn/classroom.h"

#include <QWidget>

namespace lockscope::ui {

class CoursePage;

/// The open lesson on the whole screen, with larger text. It deletes itself when it is closed.
class Presentation : public QWidget {
    Q_OBJECT

public:
    Presentation(Classroom& classroom, QWidget* parent);
    ~Presentation() override;

private:
    const QFont m_usualFont;
    CoursePage* m_page;
};

} // namespace lockscope::ui
