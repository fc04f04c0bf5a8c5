#include "ui/learn/presentation.h"

#include "ui/learn/code_panel.h"
#include "ui/learn/course_page.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>

namespace lockscope::ui {

Presentation::Presentation(Classroom& classroom, QWidget* parent)
    : QWidget(parent, Qt::Window), m_usualFont(QApplication::font())
{
    setObjectName("presentation");
    setWindowTitle(tr("Lockscope"));
    setAttribute(Qt::WA_DeleteOnClose);
    // The text grows as far as the screen allows. The page takes its fonts as it is built, so it is built anew.
    constexpr double linesNeeded = 26;
    const double room = screen()->size().height() / (linesNeeded * QFontMetricsF(m_usualFont).height());
    QApplication::setFont(scaledFont(std::clamp(room, 1.12, 1.8)));
    setFont(QApplication::font());
    m_page = new CoursePage(classroom);
    m_page->showLessonMenu(true);
    m_page->addToHeader(
        terseButton("✕", "leavePresentation", tr("Leave the presentation (Esc)"), [this] { close(); }));
    setLayout(column({m_page}, 6));
    // The back row must be able to read the diagram, so the script gives up room for it.
    m_page->findChild<QSplitter*>("learnStage")->setSizes({2100, 1000});
    auto* script = m_page->findChild<QWidget*>("script");
    auto smaller = script->font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.75);
    script->setFont(smaller);
    new QShortcut(Qt::Key_Escape, this, this, [this] { close(); });
    new QShortcut(Qt::Key_F11, this, this, [this] { close(); });
    // A presenter's remote control sends these two keys.
    new QShortcut(Qt::Key_PageDown, this, this, [&classroom] {
        if (classroom.run().part() == model::LessonPart::Idea)
            classroom.playNextScene();
        else if (classroom.history())
            classroom.step();
    });
    new QShortcut(Qt::Key_PageUp, this, this, [&classroom] {
        if (const auto begun = classroom.scenesBegun(); begun > 0)
            classroom.seek(begun > 1 ? classroom.run().sceneEnds()[begun - 2] : 0);
        else if (classroom.history())
            classroom.back();
    });
    setGeometry(screen()->geometry());
    showFullScreen();
    activateWindow();
}

Presentation::~Presentation()
{
    m_page->code().commit();
    QApplication::setFont(m_usualFont);
}

} // namespace lockscope::ui
