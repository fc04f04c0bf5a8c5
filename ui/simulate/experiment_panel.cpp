#include "ui/simulate/experiment_panel.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/picture_export.h"
#include "ui/simulate/plots.h"

#include <QComboBox>
#include <QGridLayout>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>

namespace lockscope::ui {

using Sweep = sim::Experiment::Sweep;

ExperimentPanel::ExperimentPanel(Lab& lab)
    : m_lab(lab), m_choice(named(new QComboBox, "experiment", tr("Experiment"))),
      m_recipes(named(new QLineEdit, "experimentRecipes", tr("Recipes"))),
      m_sweep(named(new QComboBox, "sweep", tr("Vary"))),
      m_values(named(new QLineEdit, "sweepValues", tr("Values"))),
      m_clients(named(new QSpinBox, "experimentClients", tr("Clients"))),
      m_hold(named(new QLineEdit, "experimentHold", tr("Hold time"))),
      m_repeats(named(new QSpinBox, "repeats", tr("Repeats"))),
      m_duration(named(new QLineEdit, "runLength", tr("Each run"))),
      m_run(primaryButton(tr("Run"), "runExperiment", [this] { toggle(); })),
      m_bar(named(new QProgressBar, "experimentProgress", tr("Progress"))), m_fidelity(new Banner("fidelity")),
      m_note(new Banner("experimentNote"))
{
    auto* plots = row({}, 6, 4);
    for (const auto& figure : sim::Experiment::whatIf({}).figures()) {
        m_plots[figure.first] = new Plot(figure.first + "Plot", figure.second);
        plots->addWidget(m_plots[figure.first], 1);
    }
    m_export = makeExportButton();
    m_bar->setFormat(tr("%v of %m runs"));
    setLayout(column(
        {framed(makeForm()),
         m_fidelity,
         m_note,
         {framed(plots), 1},
         row({{paragraph(
                   tr("Each line or bar is the median of the repeats. A band or a range shows their spread."),
                   "muted"),
               1},
              {m_bar, 1},
              m_export})}));
    connect(m_choice, &QComboBox::activated, this, &ExperimentPanel::showChoice);
    connect(m_sweep, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_values->setText(
            QStringList{"", "2, 10, 50", "1ms, 10ms, 100ms", "0, 50, 90, 100", "1, 2, 4"}.value(index));
        enableFields();
    });
    connect(&lab.experimentRun(), &ExperimentRun::changed, this, &ExperimentPanel::showRun);
    showChoice();
    m_experiment = typedExperiment();
    showRun();
}

QLayout* ExperimentPanel::makeForm()
{
    for (const auto& experiment : sim::builtInExperiments())
        m_choice->addItem(experiment.title);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sweep->addItems(
        {tr("Nothing"), tr("Clients"), tr("Hold time"), tr("Readers (%)"), tr("Shards"), tr("Remedies")});
    m_clients->setRange(1, sim::Scenario::maxClients);
    m_repeats->setRange(1, 100);
    const auto addRecipe = [this](const QString& name) {
        m_recipes->setText(m_recipes->text().trimmed().isEmpty() ? name : m_recipes->text() + ", " + name);
    };
    auto* add = menuButton(tr("Add ▾"), "addRecipe");
    for (const auto& name : sim::recipeChoices())
        add->menu()->addAction(builtInTitle(name), this, [=] { addRecipe(name); });
    add->menu()->addAction(tr("A script from a file…"), this, [=, this] {
        askToOpen(this, tr("Open a script"), tr("Lua scripts (*.lua)"), addRecipe);
    });

    const auto title = [](const QWidget* field) { return label(field->accessibleName()); };
    auto* grid = new QGridLayout;
    grid->setContentsMargins(9, 9, 9, 9);
    const std::initializer_list<std::pair<QWidget*, QLayout*>> lines{
        {m_choice, row({{m_choice, 1}, m_run})},
        {m_recipes, row({{m_recipes, 1}, add})},
        {m_sweep, row({m_sweep, title(m_values), {m_values, 1}})},
        {m_clients, row({m_clients,
                         title(m_hold),
                         {m_hold, 1},
                         title(m_repeats),
                         m_repeats,
                         title(m_duration),
                         {m_duration, 1}})}};
    int number = 0;
    for (const auto& line : lines) {
        grid->addWidget(title(line.first), number, 0);
        grid->addLayout(line.second, number++, 1);
    }
    return grid;
}

QWidget* ExperimentPanel::makeExportButton()
{
    auto* made = menuButton(tr("Export ▾"), "exportExperiment");
    auto* menu = made->menu();
    const auto addData = [=, this](const QString& title, const QString& suggestion,
                                   const std::function<QByteArray()>& content) {
        menu->addAction(title, this,
                        [=, this] {
                            askToSave(this, tr("Export the figures"), suggestion,
                                      [content](const QString& file) { saveFile(file, content()); });
                        })
            ->setObjectName(suggestion);
    };
    addData(tr("Figures as CSV…"), "experiment.csv", [this] { return toCsv(m_experiment, m_points); });
    addData(tr("Figures as JSON…"), "experiment.json",
            [this] { return QJsonDocument(toJson(m_experiment, m_points)).toJson(); });
    for (const auto& entry : m_plots) {
        auto* plot = entry.second;
        auto* action = menu->addAction(tr("The plot of %1…").arg(plot->accessibleName()), this,
                                       [plot] { askToExportPicture(*plot, plot->objectName()); });
        connect(menu, &QMenu::aboutToShow, action, [action, plot] { action->setVisible(!plot->isHidden()); });
    }
    return made;
}

void ExperimentPanel::showChoice()
{
    const auto builtIn = sim::builtInExperiments();
    const auto index = static_cast<std::size_t>(m_choice->currentIndex());
    fill(index < builtIn.size() ? builtIn[index] : sim::Experiment::whatIf(*m_whatIf));
}

void ExperimentPanel::enableFields()
{
    const auto sweep = static_cast<Sweep>(m_sweep->currentIndex());
    m_values->setEnabled(sweep != Sweep::Nothing && sweep != Sweep::Remedies);
    m_clients->setEnabled(sweep != Sweep::Clients && !m_scenario);
    m_hold->setEnabled(sweep != Sweep::Hold && !m_scenario);
    m_recipes->setPlaceholderText(m_scenario ? m_scenario->groups.front().recipeTitle() : QString());
    m_hold->setPlaceholderText(m_scenario ? tr("as measured") : QString());
}

void ExperimentPanel::fill(const sim::Experiment& chosen)
{
    m_scenario = chosen.scenario;
    auto clients = chosen.load.clients;
    if (m_scenario) {
        if (m_whatIf)
            m_choice->removeItem(m_choice->count() - 1);
        m_whatIf = m_scenario;
        m_choice->addItem(
            tr("What if, on the load of %1").arg(escapeForDisplay(m_scenario->name.toStdString(), 200)));
        m_choice->setCurrentIndex(m_choice->count() - 1);
        clients = 0;
        for (const auto& group : m_scenario->groups)
            clients += group.clients;
    }
    QStringList values;
    for (const int value : chosen.values)
        values << chosen.valueText(value);
    m_recipes->setText(chosen.recipes.join(", "));
    m_sweep->setCurrentIndex(static_cast<int>(chosen.sweep));
    m_values->setText(values.join(", "));
    m_clients->setValue(clients);
    m_hold->setText(m_scenario ? QString() : durationArgument(chosen.load.hold.least));
    m_repeats->setValue(chosen.repeats);
    m_duration->setText(durationArgument(chosen.duration));
    enableFields();
}

ExperimentPanel::Draft ExperimentPanel::draft() const
{
    return {.whatIf = m_whatIf,
            .choice = m_choice->currentIndex(),
            .sweep = m_sweep->currentIndex(),
            .clients = m_clients->value(),
            .repeats = m_repeats->value(),
            .recipes = m_recipes->text(),
            .values = m_values->text(),
            .hold = m_hold->text(),
            .duration = m_duration->text()};
}

void ExperimentPanel::restore(const Draft& draft)
{
    if (draft.whatIf)
        fill(sim::Experiment::whatIf(*draft.whatIf));
    m_choice->setCurrentIndex(draft.choice);
    showChoice();
    m_sweep->setCurrentIndex(draft.sweep);
    m_clients->setValue(draft.clients);
    m_repeats->setValue(draft.repeats);
    m_recipes->setText(draft.recipes);
    m_values->setText(draft.values);
    m_hold->setText(draft.hold);
    m_duration->setText(draft.duration);
}

sim::Experiment ExperimentPanel::typedExperiment() const
{
    sim::Experiment typed{.name = "custom",
                          .recipes = m_recipes->text().trimmed().split(',', Qt::SkipEmptyParts),
                          .sweep = static_cast<Sweep>(m_sweep->currentIndex()),
                          .repeats = m_repeats->value(),
                          .duration = parseDuration(m_duration->text()),
                          .scenario = m_scenario};
    if (!m_scenario)
        typed.load = {.clients = m_clients->value(), .hold = {parseDuration(m_hold->text())}};
    typed.setValues(m_values->text());
    return typed;
}

void ExperimentPanel::start(const sim::Experiment& experiment)
{
    fill(experiment);
    run();
}

void ExperimentPanel::toggle()
{
    if (m_lab.experimentRun().isRunning())
        m_lab.experimentRun().stop();
    else
        run();
}

void ExperimentPanel::run()
{
    try {
        m_lab.experimentRun().start(typedExperiment());
        // A simulation would take its share of the processors.
        m_lab.stop();
    } catch (const std::runtime_error& error) {
        m_note->say(Banner::Tone::Danger, escapeForDisplay(errorText(error).toStdString(), 600));
    }
}

void ExperimentPanel::showRun()
{
    const auto& run = m_lab.experimentRun();
    m_run->setText(run.isRunning() ? tr("Stop") : tr("Run"));
    m_bar->setVisible(run.isRunning());
    m_bar->setMaximum(run.runsPlanned());
    m_bar->setValue(run.runsDone());
    m_experiment = run.experiment().value_or(m_experiment);
    m_points = run.points();
    showPlots();
    showWarnings();
    if (const auto& fidelity = run.fidelity())
        m_fidelity->say(fidelity->isClose ? Banner::Tone::Good : Banner::Tone::Danger, fidelity->text());
    else
        m_fidelity->say(
            Banner::Tone::Note,
            m_experiment.scenario && run.isRunning()
                ? tr("The load is first run unchanged in a sandbox, to see how well it repeats the measurement.")
                : QString());
    if (!run.failure().isEmpty())
        m_note->say(Banner::Tone::Danger, escapeForDisplay(run.failure().toStdString(), 600));
    else if (!run.isRunning() && run.runsDone() < run.runsPlanned())
        m_note->say(m_note->property("role") == "danger" ? Banner::Tone::Danger : Banner::Tone::Note,
                    tr("The experiment stopped unfinished, after %1 of %2 runs.")
                        .arg(run.runsDone())
                        .arg(run.runsPlanned()),
                    m_note->text());
}

void ExperimentPanel::showPlots()
{
    const auto& values = m_experiment.values;
    // Against a logarithmic axis of clients, a cost that grows in step with them would look exponential.
    const bool isWide = m_experiment.sweep == Sweep::Hold && !values.empty() && values.front() > 0 &&
                        values.back() >= 50 * values.front();
    const bool comparesRemedies = m_experiment.sweep == Sweep::Remedies;
    const bool hasBars = values.empty() || comparesRemedies;
    m_plots.at("waitP50Ms")->setHidden(!m_experiment.scenario);
    m_plots.at("wakeUpsPerGrant")->setHidden(m_experiment.scenario.has_value());
    for (const auto& figure : m_experiment.figures()) {
        std::vector<Plot::Series> all;
        for (const auto& point : m_points) {
            auto name = comparesRemedies ? m_experiment.valueText(point.value) : point.recipe;
            if (comparesRemedies && m_experiment.recipes.size() > 1)
                name += ", " + point.recipe;
            if (all.empty() || all.back().name != name || hasBars)
                all.push_back({name, {}});
            const auto spread = point.spreadOf(figure.first);
            all.back().values.push_back({static_cast<double>(point.value), spread.median, spread.least,
                                         spread.most, figure.first == "waitP99Ms" && !point.waitsHaveSettled()});
        }
        if (hasBars)
            m_plots.at(figure.first)->showBars(figure.second, std::move(all));
        else
            m_plots.at(figure.first)
                ->showLines({m_experiment.sweepTitle(), isWide}, {figure.second, isWide}, std::move(all));
    }
    static_cast<QBoxLayout*>(m_plots.begin()->second->parentWidget()->layout())
        ->setDirection(hasBars ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_export->setEnabled(!m_points.empty());
}

void ExperimentPanel::showWarnings()
{
    const auto& values = m_experiment.values;
    QStringList broken;
    QStringList unsettled;
    for (const auto& point : m_points) {
        const auto name = escapeForDisplay(point.recipe.toStdString(), 80);
        if (point.violations() > 0 && !broken.contains(name))
            broken << name;
        if (!point.waitsHaveSettled())
            unsettled << (values.empty() ? name
                                         : QString("%1 (%2)").arg(name, m_experiment.valueText(point.value)));
    }
    if (!broken.isEmpty())
        m_note->say(Banner::Tone::Danger,
                    tr("These recipes let two clients in at once: %1.").arg(broken.join(", ")));
    else
        m_note->say(Banner::Tone::Note,
                    unsettled.isEmpty()
                        ? QString()
                        : tr("The longest waits outlasted the run, so the 99% wait is a lower bound for: %1.")
                              .arg(unsettled.join(", ")));
}

} // namespace lockscope::ui
