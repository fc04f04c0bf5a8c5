#include "ui/monitor/find_dialog.h"

#include "lockscope/analysis/problems/finding_text.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QProgressBar>
#include <QTreeWidget>
#include <QTreeWidgetItem>
#include <QTreeWidgetItemIterator>
#include <QWidget>

namespace lockscope::ui {

namespace {

constexpr int maxOffered = 1000;

} // namespace

FindDialog::FindDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_from(named(new QLineEdit("/"), "from", tr("Search below"))),
      m_search(button({}, "search", [this] { searchOrStop(); })),
      m_progress(named(new QProgressBar, "progress", tr("Nodes read"))), m_status(paragraph({}, "muted")),
      m_results(named(new QTreeWidget, "results", tr("Suggested roots"))),
      m_watch(primaryButton(tr("&Watch these"), "watch", [this] { watchChecked(); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find locks"));
    m_search->setDefault(true);
    m_progress->setRange(0, static_cast<int>(monitor::SearchOptions().maxNodes));
    m_progress->setFormat(tr("%v nodes of at most %m"));
    m_results->setHeaderLabels({tr("Root"), tr("Locks"), tr("Dialect")});
    m_results->setRootIsDecorated(false);
    m_results->header()->setStretchLastSection(false);
    m_results->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_results->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setLayout(column({row({label(tr("Search below")), {m_from, 1}, m_search}),
                      m_progress,
                      m_status,
                      {m_results, 1},
                      row({Stretch(), button(tr("Close"), "cancel", [this] { reject(); }), m_watch})},
                     18, 10));
    resize(fontMetrics().height() * 36, fontMetrics().height() * 24);
    connect(&m_job, &Job::progressed, this, [this] { m_progress->setValue(static_cast<int>(m_job.progress())); });
    searchOrStop();
}

void FindDialog::searchOrStop()
{
    if (m_job.isRunning())
        return m_job.interrupt();
    m_results->clear();
    m_watch->setEnabled(false);
    m_search->setText(tr("&Stop"));
    m_status->setText(tr("Searching…"));
    m_progress->setValue(0);
    m_progress->show();
    const auto& ensemble = m_workspace.ensemble();
    const auto search = [session = ensemble.access().session, rules = ensemble.profile().rules,
                         from = m_from->text().toStdString()](const Job::Control& control) {
        return monitor::searchForLocks(
            session, {.from = from, .rules = rules, .stop = control.stop, .onProgress = control.reportProgress});
    };
    m_job.start(
        search, [this](const auto& result) { showResult(result); },
        [this](const QString& failure) { conclude(failure); });
}

void FindDialog::conclude(const QString& message)
{
    m_progress->hide();
    m_search->setText(tr("&Search"));
    m_status->setText(message);
}

void FindDialog::showResult(const monitor::SearchResult& result)
{
    auto notes = result.notes();
    if (result.complete && result.startExists)
        notes.prepend(tr("Read %Ln node(s).", nullptr, static_cast<int>(result.visited)));
    if (result.suggestions.size() > maxOffered)
        notes << tr("The first %1 of %2 roots are listed.").arg(maxOffered).arg(result.suggestions.size());
    for (const auto& hint : result.hints)
        notes << escapeForDisplay(hint.lock->path, 200) + ": " + findingMessage(hint, {});
    conclude(notes.join(' '));
    for (const auto& suggestion : result.suggestions) {
        if (m_results->topLevelItemCount() == maxOffered)
            break;
        auto* item = new QTreeWidgetItem(m_results, {escapeForDisplay(suggestion.root, 400),
                                                     QString::number(suggestion.locks), suggestion.kindText()});
        // Watching a path makes its guesses count, which is for the user to decide.
        item->setCheckState(0, suggestion.example->certainty == analysis::LockView::Certainty::Possible
                                   ? Qt::Unchecked
                                   : Qt::Checked);
        item->setData(0, Qt::UserRole, QByteArray::fromStdString(suggestion.root));
    }
    m_watch->setEnabled(!result.suggestions.empty());
}

void FindDialog::watchChecked()
{
    try {
        for (QTreeWidgetItemIterator item(m_results, QTreeWidgetItemIterator::Checked); *item; ++item)
            m_workspace.ensemble().watch((*item)->data(0, Qt::UserRole).toByteArray().toStdString());
        accept();
    } catch (const Error& error) {
        m_status->setText(errorText(error));
    }
}

} // namespace lockscope::ui
