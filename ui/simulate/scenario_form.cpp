#include "ui/simulate/scenario_form.h"

#include "lockscope/base/text.h"
#include "lockscope/base/times.h"
#include "lockscope/sim/scenario_file.h"
#include "lockscope/zk/error.h"
#include "lockscope/zk/path.h"
#include "ui/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include <vector>

namespace lockscope::ui {

namespace {

QString rangeText(sim::TimeRange range)
{
    return durationArgument(range.least) + (range.upTo > range.least ? " - " + durationArgument(range.upTo) : "");
}

sim::TimeRange parseRange(const QString& typed)
{
    static const QRegularExpression dash("[-–]");
    const auto at = typed.indexOf(dash, 1);
    if (at < 0)
        return {parseDuration(typed.trimmed().isEmpty() ? "0" : typed)};
    const sim::TimeRange range{parseDuration(typed.left(at)), parseDuration(typed.mid(at + 1))};
    if (range.upTo < range.least)
        refuse(ScenarioForm::tr("Put the shorter time first."));
    return range;
}

/// Blames the field for any Error.
template <class Parse>
auto read(const QLineEdit* field, Parse parse)
{
    try {
        return parse(field->text());
    } catch (const Error& error) {
        throw Error(error.cause(), (field->accessibleName() + ": " + error.what()).toStdString());
    }
}

} // namespace

ScenarioForm::ScenarioForm() : m_form(new QGridLayout(this)), m_description(paragraph({}, "muted"))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(5);
    m_form->setColumnStretch(1, 1);
    m_choice = addChoice(tr("Scenario"), "scenario", {});
    for (const auto& name : sim::builtInScenarios())
        m_choice->addItem(builtInTitle(name), name);
    m_form->addWidget(m_description, m_form->rowCount(), 0, 1, 2);
    m_group = addChoice(tr("Group"), "group", {});
    m_recipe = addChoice(tr("Recipe"), "recipe", {});
    for (const auto& name : sim::recipeChoices())
        m_recipe->addItem(builtInTitle(name));
    m_recipe->addItem(tr("A script from a file…"));
    m_path = addText(tr("Path"), "path", tr("One lock, or several with commas between, taken in that order"));
    m_clients = addNumber(tr("Clients"), "clients", 0, sim::Scenario::maxClients);
    m_sessions = addNumber(tr("Sessions"), "sessions", 0, sim::Scenario::maxClients, tr("one each"));
    m_readers = addNumber(tr("Readers"), "readers", 0, 100);
    m_readers->setSuffix("%");
    m_leases = addNumber(tr("Leases"), "leases", 1, sim::Scenario::maxClients);
    m_hold = addText(tr("Hold time"), "hold", tr("Time inside: 250ms, or a range such as 1s - 3s"));
    m_think = addText(tr("Think time"), "think", tr("Time between rounds: 250ms, or a range such as 1s - 3s"));
    m_rounds = addNumber(tr("Rounds"), "rounds", 0, INT_MAX, tr("no limit"));
    m_duration = addText(tr("Stop after"), "duration", tr("Such as 30s"));
    m_duration->setPlaceholderText(tr("no limit"));
    m_servers = addChoice(tr("Sandbox"), "servers", {tr("1 server"), tr("3 servers")});
    m_outsideServer = new ElidedLabel(font(), "alarm");
    m_outsideServer->setObjectName("outsideServer");
    addRow(tr("Runs on"), m_outsideServer);
    showServer({});
    m_locking = named(new QCheckBox(tr("Use the lock")), "locking", tr("Use the lock"));
    m_fencing = named(new QCheckBox(tr("Fencing")), "fencing", tr("Fencing"));
    m_fencing->setToolTip(tr("The resource refuses a write with an outdated token"));
    m_form->addLayout(row({m_locking, m_fencing}), m_form->rowCount(), 0, 1, 2);

    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        try {
            load(m_choice->itemData(index).toString());
        } catch (const std::runtime_error& error) {
            Q_EMIT refused(errorText(error));
        }
    });
    connect(m_recipe, &QComboBox::activated, this, &ScenarioForm::chooseRecipe);
    connect(m_group, &QComboBox::activated, this, [this](int index) {
        try {
            m_scenario.groups[m_shownGroup] = typedGroup();
            showGroup(static_cast<std::size_t>(index));
        } catch (const Error& error) {
            m_group->setCurrentIndex(static_cast<int>(m_shownGroup));
            Q_EMIT refused(errorText(error));
        }
    });
    load(m_choice->currentData().toString());
}

void ScenarioForm::showServer(const QString& servers)
{
    m_outsideServer->setText(servers);
    showRow(m_outsideServer, !servers.isEmpty());
    showRow(m_servers, servers.isEmpty());
}

// Qt 6.4's form layout can leave a row with no height when it is shown again, so this is a grid.
void ScenarioForm::addRow(const QString& title, QWidget* field)
{
    const int number = m_form->rowCount();
    m_titles[field] = label(title);
    m_form->addWidget(m_titles[field], number, 0);
    m_form->addWidget(field, number, 1);
}

void ScenarioForm::showRow(QWidget* field, bool visible)
{
    m_titles.at(field)->setVisible(visible);
    field->setVisible(visible);
}

QLineEdit* ScenarioForm::addText(const QString& title, const QString& name, const QString& hint)
{
    auto* field = named(new QLineEdit, name, title);
    field->setToolTip(hint);
    addRow(title, field);
    return field;
}

QSpinBox* ScenarioForm::addNumber(const QString& title, const QString& name, int least, int most,
                                  const QString& leastMeans)
{
    auto* field = named(new QSpinBox, name, title);
    field->setRange(least, most);
    field->setSpecialValueText(leastMeans);
    addRow(title, field);
    return field;
}

QComboBox* ScenarioForm::addChoice(const QString& title, const QString& name, const QStringList& choices)
{
    auto* field = named(new QComboBox, name, title);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(choices);
    addRow(title, field);
    return field;
}

void ScenarioForm::load(const QString& nameOrFile)
{
    restore({nameOrFile, sim::loadScenario(nameOrFile)});
}

ScenarioForm::Draft ScenarioForm::draft() const
{
    try {
        return {m_nameOrFile, scenario()};
    } catch (const Error&) {
        return {m_nameOrFile, m_scenario};
    }
}

void ScenarioForm::restore(const Draft& draft)
{
    const auto& nameOrFile = draft.nameOrFile;
    m_nameOrFile = nameOrFile;
    m_scenario = draft.scenario;
    // A built-in description is translated as it is loaded, so a draft may have it in another language.
    if (sim::builtInScenarios().contains(nameOrFile))
        m_scenario.description = sim::loadScenario(nameOrFile).description;
    if (m_choice->findData(nameOrFile) < 0)
        m_choice->addItem(QFileInfo(nameOrFile).fileName(), nameOrFile);
    m_choice->setCurrentIndex(m_choice->findData(nameOrFile));
    m_description->setText(escapeForDisplay(m_scenario.description.toStdString(), 400));
    m_duration->setText(m_scenario.duration.count() > 0 ? durationArgument(m_scenario.duration) : QString());
    m_servers->setCurrentIndex(m_scenario.servers == 3);
    m_locking->setChecked(m_scenario.locking);
    m_fencing->setChecked(m_scenario.fencing);
    m_group->clear();
    for (const auto& group : m_scenario.groups)
        m_group->addItem(group.label);
    showRow(m_group, m_scenario.groups.size() > 1);
    showGroup(0);
}

void ScenarioForm::showGroup(std::size_t index)
{
    m_shownGroup = index;
    const auto& group = m_scenario.groups[index];
    QStringList paths;
    auto unsharded = group;
    unsharded.shards = 1;
    for (const auto& spec : unsharded.specs())
        paths << QString::fromStdString(spec.path);
    m_chosen = group;
    m_path->setText(paths.join(", "));
    m_path->setCursorPosition(0);
    m_clients->setValue(group.clients);
    m_sessions->setValue(group.sessions);
    m_readers->setValue(group.readers);
    m_leases->setValue(group.leases);
    m_hold->setText(rangeText(group.hold));
    m_think->setText(rangeText(group.think));
    m_rounds->setValue(group.rounds);
    showRecipe();
    Q_EMIT groupChanged();
}

void ScenarioForm::chooseRecipe(int index)
{
    const auto use = [this](const QString& nameOrFile) {
        m_chosen.setRecipe(nameOrFile);
        showRecipe();
    };
    const auto choices = sim::recipeChoices();
    if (index < choices.size())
        return use(choices[index]);
    if (index == choices.size()) {
        showRecipe();
        askToOpen(this, tr("Open a script"), tr("Lua scripts (*.lua)"), use);
    }
}

void ScenarioForm::showRecipe()
{
    // A script of the user's own gets an entry at the end.
    const auto choices = sim::recipeChoices();
    const auto index = static_cast<int>(choices.indexOf(m_chosen.recipeTitle()));
    m_recipe->removeItem(static_cast<int>(choices.size()) + 1);
    if (index < 0)
        m_recipe->addItem(escapeForDisplay(m_chosen.recipeTitle().toStdString(), 80));
    m_recipe->setCurrentIndex(index < 0 ? m_recipe->count() - 1 : index);
    showRow(m_readers, m_chosen.hasReaders());
    showRow(m_leases, m_chosen.recipe == Recipe::Semaphore);
    // A pool of threads runs a number of tasks instead, each with a session of its own.
    showRow(m_rounds, m_scenario.tasks == 0);
    showRow(m_sessions, m_scenario.tasks == 0 && !m_chosen.script);
}

sim::Group ScenarioForm::typedGroup() const
{
    auto group = m_scenario.groups[m_shownGroup];
    group.recipe = m_chosen.recipe;
    group.script = m_chosen.script;
    group.paths = read(m_path, [](const QString& typed) {
        static const QRegularExpression separator(R"(,\s*(?=/|$))");
        std::vector<std::string> paths;
        for (const auto& path : typed.trimmed().split(separator, Qt::SkipEmptyParts))
            paths.push_back(checked({Recipe::Mutex, path.toStdString()}).path);
        if (paths.size() > 10)
            refuse(tr("A client takes at most 10 locks."));
        return paths;
    });
    group.clients = m_clients->value();
    group.sessions = m_sessions->value();
    group.readers = m_readers->value();
    group.leases = m_leases->value();
    group.rounds = m_rounds->value();
    group.hold = read(m_hold, parseRange);
    group.think = read(m_think, parseRange);
    return group;
}

sim::Scenario ScenarioForm::scenario() const
{
    auto scenario = m_scenario;
    scenario.groups[m_shownGroup] = typedGroup();
    scenario.duration = read(
        m_duration, [](const QString& typed) { return parseDuration(typed.trimmed().isEmpty() ? "0" : typed); });
    scenario.servers = m_servers->currentIndex() == 1 ? 3 : 1;
    scenario.locking = m_locking->isChecked();
    scenario.fencing = m_fencing->isChecked();
    scenario.check();
    return scenario;
}

} // namespace lockscope::ui
