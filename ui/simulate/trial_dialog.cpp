#include "ui/simulate/trial_dialog.h"

#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/views/message_chart.h"
#include "ui/views/row_view.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QSettings>

#include <numeric>

namespace lockscope::ui {

using sim::trial::Verdict;

namespace {

QVariant verdictCell(const Verdict& verdict, std::size_t index, int column, int role)
{
    const auto* trial = index < verdict.trials.size() ? &verdict.trials[index] : nullptr;
    if (role == Qt::ForegroundRole && trial && column == 0)
        return trial->property ? colours().danger : colours().good;
    if (role != Qt::DisplayRole)
        return {};
    if (column == 1)
        return trial ? trial->title() : verdict.notes[index - verdict.trials.size()].message;
    if (!trial)
        return TrialDialog::tr("Note");
    return trial->property ? "✕ " + TrialDialog::tr("Failed") : "✓ " + TrialDialog::tr("Passed");
}

} // namespace

TrialDialog::TrialDialog(TrialRun& run, QWidget* parent)
    : QDialog(parent), m_run(run), m_command(named(new QLineEdit, "trialCommand", tr("Command"))),
      m_folder(named(new QLineEdit, "trialFolder", tr("Folder"))),
      m_readers(named(new QCheckBox(tr("It has readers")), "trialReaders", tr("It has readers"))),
      m_fair(named(new QCheckBox(tr("It must be fair")), "trialFair", tr("It must be fair"))),
      m_start(primaryButton({}, "startTrial", [this] { startOrStop(); })),
      m_lesson(button({}, "openLesson", [this] { Q_EMIT lessonWanted(m_lessonNumber); })),
      m_save(button(tr("Save…"), "saveVerdict",
                    [this] {
                        askToSave(this, tr("Save the verdict"), "trial.json",
                                  [verdict = m_run.verdict().value_or(Verdict())](const QString& file) {
                                      verdict.save(file);
                                  });
                    })),
      m_progress(named(new QProgressBar, "trialProgress", tr("Progress of the trial"))),
      m_summary(new Banner("trialSummary", 6)), m_story(new Banner("trialStory", 7)),
      m_table(named(new RowView({{tr("Result"), 12}, {tr("Trial"), 0}}), "trials", tr("Trials"))),
      m_chart(new MessageChart)
{
    setWindowTitle(tr("Put a lock on trial"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setPlaceholder(
        tr("The program prints ready. It answers the line \"acquire write\" with acquired, and \"release\" with "
           "released. LOCKSCOPE_SERVER and LOCKSCOPE_PATH tell it where to lock."));
    m_chart->setObjectName("trialChart");
    m_chart->setPlaceholder(tr("A trial that fails shows its messages here."));
    auto* parts = split(Qt::Horizontal, "trialParts",
                        {inCard(m_table), framed(column({m_story, {m_chart, 1}}, 3))}, {330, 650}, 1);
    auto* open = button(tr("Open…"), "openVerdict", [this] {
        askToOpen(this, tr("Open a verdict"), tr("Verdicts (*.json)"),
                  [this](const QString& file) { m_run.open(file); });
    });
    setLayout(
        column({makeForm(),
                m_progress,
                m_summary,
                {parts, 1},
                row({open, m_save, m_lesson, Stretch(), button(tr("Close"), "closeTrial", [this] { close(); })})},
               14));
    m_start->setDefault(true);
    resize(QSize(1040, 760).boundedTo(parent->size()));
    connect(m_table, &RowView::picked, this, &TrialDialog::showRow);
    connect(&run, &TrialRun::changed, this, &TrialDialog::showVerdict);
    connect(&run, &TrialRun::progressed, this, [this] { m_progress->setValue(m_run.percent()); });
    showVerdict();
}

QLayout* TrialDialog::makeForm()
{
    const QSettings settings;
    m_command->setText(settings.value("trial/command").toString());
    m_command->setPlaceholderText("python3 kazoo_lock.py");
    m_folder->setText(settings.value("trial/folder", QDir::currentPath()).toString());
    m_readers->setChecked(settings.value("trial/readers").toBool());
    m_fair->setChecked(settings.value("trial/fair").toBool());
    auto* choose = button(tr("Choose…"), "chooseTrialFolder", [this] {
        askForFolder(this, tr("Folder"), [this](const QString& folder) { m_folder->setText(folder); });
    });
    auto* form = new QFormLayout;
    form->addRow(tr("Command"), m_command);
    form->addRow(tr("Folder"), row({{m_folder, 1}, choose}));
    form->addRow(QString(), row({m_readers, m_fair, Stretch(), m_start}));
    form->addRow(paragraph(sim::trial::rightsWarning(), "muted"));
    return form;
}

void TrialDialog::startOrStop()
{
    if (m_run.isRunning())
        return m_run.stop();
    const auto command = m_command->text().trimmed();
    const auto folder = m_folder->text().trimmed();
    if (command.isEmpty())
        return m_summary->say(Banner::Tone::Danger, tr("Type the command that starts your program."));
    if (!QDir(folder).exists())
        return m_summary->say(Banner::Tone::Danger, tr("The folder does not exist."));
    QSettings settings;
    settings.setValue("trial/command", command);
    settings.setValue("trial/folder", folder);
    settings.setValue("trial/readers", m_readers->isChecked());
    settings.setValue("trial/fair", m_fair->isChecked());
    // The user types it as in a terminal, with quotes and variables.
    m_run.start({{"sh", "-c", command}, QDir(folder).absolutePath(), m_readers->isChecked(), m_fair->isChecked()});
}

void TrialDialog::showVerdict()
{
    const auto verdict = m_run.verdict().value_or(Verdict());
    m_start->setText(m_run.isRunning() ? tr("Stop") : tr("Start"));
    m_progress->setVisible(m_run.isRunning());
    m_progress->setValue(m_run.percent());
    m_save->setEnabled(m_run.verdict().has_value());
    if (m_run.verdict())
        m_summary->say(
            verdict.hasPassed() ? Banner::Tone::Good : Banner::Tone::Danger, verdict.summary(),
            m_run.file().isEmpty()
                ? QString()
                : tr("This verdict is from the file %1, and not from the command above.").arg(m_run.file()));
    else
        m_summary->say(Banner::Tone::Danger, m_run.failure());
    std::vector<quint64> keys(verdict.trials.size() + verdict.notes.size());
    std::iota(keys.begin(), keys.end(), 0);
    const auto* clearest = verdict.clearestFailure();
    const auto shown = clearest ? clearest - verdict.trials.data() : 0;
    m_table->setRows(
        keys,
        [verdict](std::size_t index, int column, int role) { return verdictCell(verdict, index, column, role); },
        keys.empty() ? -1 : static_cast<int>(shown));
    showRow(static_cast<std::size_t>(shown));
}

void TrialDialog::showRow(std::size_t row)
{
    const auto verdict = m_run.verdict().value_or(Verdict());
    sim::trial::Finding shown;
    if (row < verdict.trials.size()) {
        shown = verdict.trials[row];
    } else if (const auto note = row - verdict.trials.size(); note < verdict.notes.size()) {
        shown.story << verdict.notes[note].message;
        shown.lesson = verdict.notes[note].lesson;
    }
    m_story->say(Banner::Tone::Plain, shown.story.join(' '), shown.output.join('\n'));
    m_chart->setWholeConversation(shown.chart);
    m_lessonNumber = static_cast<int>(shown.lesson);
    m_lesson->setText(tr("Open lesson %1").arg(m_lessonNumber));
    m_lesson->setVisible(m_lessonNumber > 0);
}

} // namespace lockscope::ui
