#include "ui/monitor/contention/contention_panel.h"

#include "lockscope/analysis/contention/wording.h"
#include "lockscope/base/text.h"
#include "lockscope/sim/scenario_file.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/look/questions.h"
#include "ui/look/theme.h"
#include "ui/monitor/contention/waiting_plot.h"
#include "ui/state/workspace.h"
#include "ui/views/row_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QScrollArea>
#include <QTabBar>

namespace lockscope::ui {
namespace {

namespace contention = analysis::contention;

/// The first column has a name, and takes the spare room.
void setTitlesOf(RowView& table, const QStringList& titles)
{
    std::vector<RowView::Column> columns;
    for (const auto& title : titles)
        columns.push_back({title, 10});
    table.setColumns(columns);
    table.setWideColumn(0, table.fontMetrics().averageCharWidth() * 24);
}

} // namespace

ContentionPanel::ContentionPanel(Workspace& workspace)
    : m_workspace(workspace), m_study(workspace, WaitingPlot::parts),
      m_headline(named(paragraph({}, "muted"), "contentionHeadline", {})), m_plot(new WaitingPlot),
      m_tabs(tabBar("contentionRanking", tr("Ranking"), {tr("Locks"), tr("Owners")})),
      m_ranking(named(new RowView({}), "contention", tr("Waiting by lock or owner"))),
      m_explanation(named(paragraph(), "contentionExplanation", {})),
      m_parts(named(new RowView({}), "contentionParts", tr("Who causes the waiting, and where")))
{
    m_tabs->setExpanding(false);
    m_ranking->setTextElideMode(Qt::ElideMiddle);
    m_parts->setTextElideMode(Qt::ElideMiddle);
    auto* rows = split(Qt::Vertical, "contentionRows",
                       {inCard(m_plot), framed(column({m_tabs, {m_ranking, 1}}, 3, 0)), makeDetails()},
                       {1000, 1400, 1000}, -1);
    // A small window scrolls, because the three parts are of no use squeezed.
    rows->setMinimumHeight(fontMetrics().height() * 28);
    m_content = named(framed(column({m_headline, {rows, 1}}, 0, 6), ""), "contentionContent", tr("Contention"));
    setLayout(column({makeTools(), {scrolled(m_content), 1}}, 0, 6));

    connect(&m_study, &ContentionStudy::changed, this, &ContentionPanel::showStudy);
    connect(m_plot, &WaitingPlot::dragged, this, [this](Period period) { m_study.choose(period); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_chosen.reset();
        showRanking();
    });
    connect(m_ranking, &RowView::picked, this, [this](std::size_t row) {
        m_chosen = m_names.at(row);
        m_selected = row;
        showDetails();
    });
    connect(m_ranking, &RowView::opened, this, &ContentionPanel::showWorstMoment);
    connect(m_parts, &RowView::opened, this, &ContentionPanel::openPart);
    // Waits grow without any event.
    connect(&m_tick, &QTimer::timeout, this, &ContentionPanel::refresh);
    m_tick.start(std::chrono::seconds(1));
    showStudy();
}

QLayout* ContentionPanel::makeTools()
{
    auto* period = button(tr("Period…"), "contentionPeriod", [this] { askForPeriod(); });
    m_whole = button(tr("Show all"), "contentionAll", [this] {
        m_study.stopComparing();
        m_study.choose(std::nullopt);
    });
    m_compare = button(tr("Compare"), "contentionCompare", [this] {
        if (m_study.before())
            m_study.stopComparing();
        else
            m_study.compare();
    });
    m_compare->setCheckable(true);
    m_compare->setToolTip(tr("Drag over the earlier period, press this, and drag over the later one."));
    return row({period, m_whole, m_compare, Stretch(), makeExportButton()}, 0, 5);
}

QWidget* ContentionPanel::makeExportButton()
{
    auto* made = menuButton(tr("Export ▾"), "exportContention");
    auto* menu = made->menu();
    menu->addAction(tr("Export as SVG or PNG…"), this, [this] { askToExportPicture(*m_content, "contention"); })
        ->setObjectName("contentionPicture");
    menu->addAction(tr("Export as Markdown…"), this,
                    [this] {
                        askToSave(this, tr("Export the figures"), "contention.md",
                                  [this](const QString& file) { saveFile(file, asMarkdown().toUtf8()); });
                    })
        ->setObjectName("contentionMarkdown");
    m_saveScenario = menu->addAction(tr("The lock's load as a scenario…"), this, &ContentionPanel::saveScenario);
    m_saveScenario->setObjectName("contentionScenario");
    return made;
}

QWidget* ContentionPanel::makeDetails()
{
    m_explanation->setFont(scaledFont(1, QFont::DemiBold));
    // Where there is little room, the sentence comes first.
    m_parts->setMinimumHeight(1);
    m_parts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_worst = button(tr("Worst moment"), "worstMoment", [this] { showWorstMoment(); });
    m_simulate = primaryButton(tr("Simulate this lock"), "simulateLock", [this] {
        m_study.makeScenario(selectedLock()->path,
                             [this](const sim::Scenario& scenario) { Q_EMIT whatIfWanted(scenario); });
    });
    m_simulate->setToolTip(tr("Repeats its load in a sandbox, as it is and with each remedy."));
    return framed(column({row({{m_explanation, 1}, m_worst, m_simulate}, 5, 6), {m_parts, 1}}, 3, 0));
}

void ContentionPanel::refresh()
{
    if (isVisible())
        m_study.refresh();
}

bool ContentionPanel::ranksOwners() const
{
    return m_tabs->currentIndex() == 1;
}

void ContentionPanel::showStudy()
{
    const auto& profile = *m_study.profile();
    const bool isNarrowed = m_study.profile() != m_study.whole();
    QStringList sentences;
    if (m_study.before() && !isNarrowed)
        sentences << tr("Now drag over the later period.");
    else if (profile.period.from < profile.period.to)
        sentences << headline(profile) << m_study.notes().mid(0, 1);
    m_headline->setText(sentences.join(' '));
    m_whole->setEnabled(isNarrowed || m_study.before());
    m_compare->setEnabled(isNarrowed || m_study.before());
    m_compare->setChecked(m_study.before() != nullptr);
    showPlot();
    showRanking();
}

void ContentionPanel::showPlot()
{
    std::vector<WaitingPlot::Band> bands;
    if (m_study.before())
        bands.push_back({m_study.before()->period, tr("Before")});
    if (m_study.hasTwoPeriods())
        bands.push_back({m_study.profile()->period, tr("After")});
    m_plot->showProfile(m_study.before() ? *m_study.whole() : *m_study.profile());
    m_plot->setBands(bands);
}

void ContentionPanel::showRanking()
{
    const auto profile = m_study.profile();
    const bool byOwner = ranksOwners();
    std::vector<contention::Change> changes;
    if (m_study.hasTwoPeriods())
        changes = byOwner ? compareOwners(*m_study.before(), *profile) : compareLocks(*m_study.before(), *profile);
    m_names.clear();
    for (std::size_t row = 0; row < (byOwner ? profile->owners.size() : profile->locks.size()); ++row)
        m_names.push_back(byOwner ? profile->owners[row].name : profile->locks[row].path);
    const auto present = m_names.size();
    for (auto row = present; row < changes.size(); ++row)
        m_names.push_back(changes[row].name);

    auto titles = byOwner ? contention::partTitles(tr("Owner")) : contention::lockTitles();
    if (!changes.empty())
        titles = titles.first(1) + contention::changeTitles() + titles.mid(1);
    setTitlesOf(*m_ranking, titles);
    const auto textsOf = [profile, byOwner, present, changes](std::size_t row) {
        QStringList cells;
        if (row >= present)
            cells << escapeForDisplay(changes[row].name, 200);
        else if (byOwner)
            cells =
                partCells(contention::ownerText(profile->owners[row].name), profile->owners[row], profile->waited);
        else
            cells = lockCells(*profile, profile->locks[row]);
        return changes.empty() ? cells : cells.first(1) + changeCells(changes[row]) + cells.mid(1);
    };
    m_ranking->setRowCount(m_names.size(), textCells(textsOf));
    m_ranking->setPlaceholder(m_workspace.navigation().filter().isEmpty() ? whyNoLocks(*profile)
                                                                          : tr("No lock matches the filter."));
    const auto chosen = m_chosen ? std::ranges::find(m_names, *m_chosen) : m_names.end();
    m_selected = chosen == m_names.end() ? 0 : static_cast<std::size_t>(chosen - m_names.begin());
    m_ranking->showSelected(m_names.empty() ? std::vector<int>() : std::vector{static_cast<int>(m_selected)});
    showDetails();
}

const contention::OwnerCost* ContentionPanel::selectedOwner() const
{
    const auto& owners = m_study.profile()->owners;
    return ranksOwners() && m_selected < owners.size() ? &owners[m_selected] : nullptr;
}

const contention::LockCost* ContentionPanel::selectedLock() const
{
    const auto& locks = m_study.profile()->locks;
    if (const auto* owner = selectedOwner())
        return &*std::ranges::find(locks, owner->locks.front().name, &contention::LockCost::path);
    return !ranksOwners() && m_selected < locks.size() ? &locks[m_selected] : nullptr;
}

void ContentionPanel::showDetails()
{
    const auto profile = m_study.profile();
    const auto* owner = selectedOwner();
    const auto* lock = selectedLock();
    m_worst->setEnabled(lock && lock->waited.count() > 0);
    m_simulate->setEnabled(lock && lock->waitersVisible);
    m_saveScenario->setEnabled(m_simulate->isEnabled());
    setTitlesOf(*m_parts, contention::partTitles(ranksOwners() ? tr("Lock") : tr("Owner")));
    if (!lock) {
        m_explanation->clear();
        return m_parts->setRowCount(0, {});
    }
    m_explanation->setText((owner ? escapeForDisplay(lock->path, 100) + ": " : QString()) +
                           explain(*profile, *lock));
    // The profile is captured to keep the parts alive.
    const auto* parts = owner ? &owner->locks : &lock->owners;
    const auto textsOf = [profile, parts, owner, lock](std::size_t row) {
        const auto& part = (*parts)[row];
        return owner ? partCells(escapeForDisplay(part.name, 200), part, owner->caused)
                     : partCells(contention::ownerText(part.name), part, lock->waited);
    };
    m_parts->setRowCount(parts->size(), textCells(textsOf));
}

/// Turns the view round, to that owner or lock.
void ContentionPanel::openPart(std::size_t row)
{
    const auto name = (selectedOwner() ? selectedOwner()->locks : selectedLock()->owners).at(row).name;
    m_tabs->setCurrentIndex(ranksOwners() ? 0 : 1);
    m_chosen = name;
    showRanking();
    m_ranking->revealSelection();
}

void ContentionPanel::showWorstMoment()
{
    if (!m_worst->isEnabled())
        return;
    const auto worst = selectedLock()->worst;
    m_workspace.seek(worst.moment());
    m_workspace.navigation().select(worst.lock);
    Q_EMIT m_workspace.navigation().stretchChosen(worst.from, worst.to);
}

void ContentionPanel::askForPeriod()
{
    const auto period = m_study.profile()->period;
    askForText(this, tr("Choose a period"),
               tr("Two times, such as 02:30 – 03:00, or one such as -10m for all since then."),
               period.from < period.to ? dateAndTime(period.from) + " – " + dateAndTime(period.to) : QString(),
               [this](const QString& typed) { m_study.chooseTyped(typed); });
}

void ContentionPanel::saveScenario()
{
    m_study.makeScenario(selectedLock()->path, [this](const sim::Scenario& scenario) {
        askToSave(this, tr("Save the scenario"), "scenario.json",
                  [scenario](const QString& file) { sim::saveScenario(file, scenario); });
    });
}

QString ContentionPanel::asMarkdown() const
{
    const auto* replay = m_workspace.replay();
    const auto source = replay ? replay->source().toStdString() : m_workspace.ensemble().profile().servers;
    return contention::asMarkdown(escapeForDisplay(source), *m_study.profile(),
                                  m_study.hasTwoPeriods() ? m_study.before().get() : nullptr, m_study.notes());
}

void ContentionPanel::copyReport()
{
    QGuiApplication::clipboard()->setText(asMarkdown());
    Q_EMIT m_workspace.notice(tr("The contention report is on the clipboard, as Markdown."), false);
}

} // namespace lockscope::ui
