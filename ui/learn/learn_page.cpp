#include "ui/learn/learn_page.h"

#include "lockscope/base/json_file.h"
#include "lockscope/model/schedule_file.h"
#include "ui/learn/code_panel.h"
#include "ui/learn/course_page.h"
#include "ui/learn/presentation.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/look/questions.h"
#include "ui/state/progress.h"

#include <QListWidget>
#include <QMenu>

namespace lockscope::ui {

LearnPage::LearnPage()
    : m_lessons(named(new QListWidget, "lessons", tr("Lessons"))), m_course(new CoursePage(m_classroom))
{
    m_lessons->setFrameShape(QFrame::NoFrame);
    m_lessons->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column(
        {split(Qt::Horizontal, "learnColumns",
               {framed(column({m_lessons}, 8), "panel"), framed(column({m_course}, 7), "")}, {205, 1060}, 1)}));

    connect(&m_classroom, &Classroom::changed, this, &LearnPage::showLessons);
    connect(m_lessons, &QListWidget::currentRowChanged, this, &LearnPage::openLesson);
    showLessons();
}

LearnPage::~LearnPage()
{
    m_course->code().commit();
    // These refer to the classroom.
    delete findChild<Presentation*>();
    delete m_course;
}

void LearnPage::setNarrow(bool narrow)
{
    m_lessons->parentWidget()->setVisible(!narrow);
    m_course->showLessonMenu(narrow);
}

void LearnPage::openLesson(int index)
{
    m_course->code().commit();
    if (index >= 0)
        m_classroom.open(static_cast<std::size_t>(index));
}

void LearnPage::showLessons()
{
    const QSignalBlocker quiet(m_lessons);
    for (std::size_t index = 0; index < m_classroom.lessons().size(); ++index) {
        if (std::cmp_equal(index, m_lessons->count()))
            (new QListWidgetItem(m_lessons))->setSizeHint({0, fontMetrics().height() + 12});
        m_lessons->item(static_cast<int>(index))->setText(m_classroom.titleOf(index));
    }
    m_lessons->setCurrentRow(static_cast<int>(m_classroom.lessonIndex()));
}

void LearnPage::openFile(const QString& file)
{
    m_course->code().commit();
    if (file.endsWith(".lua", Qt::CaseInsensitive))
        m_classroom.loadScript(file);
    else if (const auto fields = Fields::load(file, INT_MAX); fields.has("title") || fields.has("idea"))
        m_classroom.openLessonFile(file);
    else
        m_classroom.openSchedule(model::loadSchedule(file));
}

void LearnPage::present()
{
    m_course->code().commit();
    if (!findChild<Presentation*>())
        new Presentation(m_classroom, this);
}

void LearnPage::fillMenu(QMenu& menu)
{
    const auto add = [&](const QString& text, const QString& name, const std::function<void()>& action) {
        auto* made = menu.addAction(text, this, [this, action] {
            Q_EMIT wanted();
            m_course->code().commit();
            action();
        });
        made->setObjectName(name);
        return made;
    };
    const auto opening = [this](const QString& title, const QString& filter) {
        return [=, this] { askToOpen(this, title, filter, [this](const QString& file) { openFile(file); }); };
    };
    add(tr("Finished Recipes in &Java and Python"), "showEquivalents", [this] { m_course->showEquivalents(); });
    menu.addSeparator();
    add(tr("Open a &Lesson…"), "openLesson", opening(tr("Open a lesson"), tr("Lessons (*.json)")));
    add(tr("Open a Countere&xample…"), "openSchedule",
        opening(tr("Open a counterexample"), tr("Schedules (*.json)")));
    menu.addSeparator();
    add(tr("&Open a Script…"), "openScript", opening(tr("Open a script"), tr("Lua scripts (*.lua)")));
    add(tr("&Save the Script…"), "saveScript", [this] {
        askToSave(this, tr("Save the script"), m_classroom.lesson().id + ".lua",
                  [this](const QString& file) { saveFile(file, m_classroom.run().script().toUtf8()); });
    });
    add(tr("&Restore the Lesson's Script"), "restoreScript",
        [this] { m_classroom.setText(m_classroom.lesson().recipe); });
    add(tr("Export the &Diagram…"), "exportDiagram",
        [this] { askToExportPicture(m_course->diagram(), "diagram"); });
    menu.addSeparator();
    add(tr("&Export Scripts and Progress…"), "exportProgress", [this] {
        askForFolder(this, tr("Choose a folder for your scripts and progress"), [this](const QString& folder) {
            QStringList ids;
            for (const auto& lesson : m_classroom.lessons())
                ids << lesson.id;
            progress::exportTo(folder, ids);
            Q_EMIT notice(tr("Your scripts and progress.json are in %1.").arg(folder), false);
        });
    });
    add(tr("Reset &All Progress…"), "resetProgress", [this] {
        askToConfirm(this, tr("Forget all ticks, and all your scripts?"),
                     tr("Export them first if you want to keep them."), tr("Reset"),
                     [this] { m_classroom.resetProgress(); });
    });
}

} // namespace lockscope::ui
