#include "ui/monitor/browse_dialog.h"

#include "lockscope/base/assign.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"
#include "ui/monitor/node_tree.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace lockscope::ui {

using namespace std::chrono_literals;

BrowseDialog::BrowseDialog(Workspace& workspace, const std::string& start, QWidget* parent)
    : QDialog(parent), m_workspace(workspace),
      m_browser(std::make_shared<monitor::Browser>(workspace.ensemble().access().session)),
      m_tree(named(new NodeTree, "allNodes", tr("All nodes"))),
      m_title(new ElidedLabel(scaledFont(1.2, QFont::DemiBold))),
      m_facts(named(paragraph(), "nodeFacts", tr("Stat and ACL"))),
      m_data(named(new QPlainTextEdit, "nodeData", tr("Data"))), m_trouble(new Banner("browseTrouble")),
      m_showLock(button(tr("Show the lock"), "showLock", [this] { m_workspace.navigation().select(m_shownLock); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Browse nodes"));
    auto* path = named(new QLineEdit, "browsePath", tr("Path"));
    path->setPlaceholderText(tr("Go to a path. Its last part filters that folder"));
    path->setClearButtonEnabled(true);
    m_data->setReadOnly(true);
    m_data->setFrameShape(QFrame::NoFrame);
    m_data->setFont(fixedFont());
    m_data->setTabChangesFocus(true);
    m_data->setPlaceholderText(tr("No data"));
    m_showLock->setEnabled(false);
    auto* close = button(tr("Close"), "cancel", [this] { reject(); });
    auto* parts = split(Qt::Horizontal, {}, {inCard(m_tree), framed(column({m_title, m_facts, {m_data, 1}}, 10))},
                        {1200, 1000}, -1);
    setLayout(column({path, {parts, 1}, m_trouble, row({Stretch(), m_showLock, close})}, 14, 10));
    resize(parent->window()->size() * 0.9);

    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &BrowseDialog::look);
    connect(m_tree, &NodeTree::wantsMore, this, &BrowseDialog::lookSoon);
    connect(path, &QLineEdit::textChanged, m_tree, &NodeTree::search);
    connect(path, &QLineEdit::returnPressed, m_tree, [this] { m_tree->setFocus(); });
    connect(&workspace, &Workspace::sourceChanged, this, &QDialog::reject);
    path->setText(fromUtf8(start.ends_with('*') ? start.substr(0, start.size() - 1) : start));
    lookSoon();
}

BrowseDialog::~BrowseDialog()
{
    dispose(std::move(m_browser));
}

// Enter after a path must not press a button and close the dialog.
void BrowseDialog::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(event->key()))
        QDialog::keyPressEvent(event);
}

void BrowseDialog::lookSoon()
{
    m_isOutdated = true;
    if (!m_job.isRunning())
        m_nextLook.start(30ms);
}

void BrowseDialog::look()
{
    m_isOutdated = false;
    const auto wanted = m_tree->wanted();
    const auto ask = [browser = m_browser, wanted](const Job::Control& control) {
        constexpr qsizetype maxShown = 100'000;
        Answer answer{browser->look(wanted, control.stop), {}};
        if (answer.look.details.exists)
            answer.dataText = answer.look.details.dataText();
        if (answer.dataText.size() > maxShown)
            answer.dataText = answer.dataText.left(maxShown) + '\n' + tr("… lockctl ls shows the rest.");
        return answer;
    };
    m_job.start(
        ask,
        [this, wanted](const Answer& answer) {
            showAnswer(answer);
            // Rows that have just appeared need their stats.
            m_nextLook.start(m_isOutdated || m_tree->wanted().stats != wanted.stats ? 100ms : 1000ms);
        },
        [this](const QString& failure) {
            m_trouble->say(Banner::Tone::Danger, escapeForDisplay(failure.toStdString(), 400),
                           tr("Still trying."));
            m_nextLook.start(2s);
        });
}

void BrowseDialog::showAnswer(const Answer& answer)
{
    const auto& snapshot = *m_workspace.snapshot();
    const auto& details = answer.look.details;
    m_tree->present(answer.look, snapshot);
    m_title->setText(escapeForDisplay(details.path, 400));
    QStringList facts;
    for (const auto& fact : details.facts())
        facts << fact.join(": ");
    m_facts->setText(details.exists ? facts.join('\n') : tr("No node has this very path."));
    if (assignIfDifferent(m_shownData, answer.dataText))
        m_data->setPlainText(m_shownData);
    QStringList warnings;
    for (const auto& folder : answer.look.folders)
        if (!folder.second.warning.isEmpty())
            warnings << folder.second.warning;
    m_trouble->say(Banner::Tone::Note, warnings.join('\n'));
    m_shownLock = snapshot.lockAt(details.path) ? details.path : std::string(zk::parentPath(details.path));
    m_showLock->setEnabled(snapshot.lockAt(m_shownLock) != nullptr);
}

} // namespace lockscope::ui
