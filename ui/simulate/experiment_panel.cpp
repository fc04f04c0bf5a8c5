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
      m_run(button(
          tr("Run"), "runExperiment", [this] { toggle(); }, "primary")),
      m_bar(named(new QProgressBar, "experimentProgress", tr("Progress"))), m_note(new Banner("experimentNote"))
{
    auto* plots = row({}, 6, 4);
    for (const auto& figure : sim::experimentFigures())
        plots->addWidget(m_plots.emplace_back(new Plot(figure.first + "Plot", figure.second)), 1);
    m_export = makeExportButton();
    m_bar->setFormat(tr("%v of %m runs"));
    setLayout(column(
        {framed(makeForm()),
         m_note,
         {framed(plots), 1},
         row({{paragraph(tr("Each line is the median of the repeats, and its band is their spread."), "muted"), 1},
              {m_bar, 1},
              m_export})}));
    connect(m_choice, &QComboBox::activated, this, &ExperimentPanel::showChoice);
    connect(m_sweep, &QComboBox::currentIndexChanged, this, [this](int index) {
        const auto sweep = static_cast<Sweep>(index);
        m_values->setEnabled(sweep != Sweep::Nothing);
        m_values->setText(QStringList{"", "2, 10, 50", "1ms, 10ms, 100ms", "0, 50, 90, 100"}.value(index));
        m_clients->setEnabled(sweep != Sweep::Clients);
        m_hold->setEnabled(sweep != Sweep::Hold);
    });
    connect(&lab.experimentRun(), &ExperimentRun::changed, this, &ExperimentPanel::showRun);
    showChoice();
    m_experiment = typedExperiment();
    if (const auto& last = lab.experimentRun().experiment())
        fill(*last);
    showRun();
}

QLayout* ExperimentPanel::makeForm()
{
    for (const auto& experiment : sim::builtInExperiments())
        m_choice->addItem(experiment.title);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sweep->addItems({tr("Nothing"), tr("Clients"), tr("Hold time"), tr("Readers (%)")});
    m_clients->setRange(1, sim::Scenario::maxClients);
    m_repeats->setRange(1, 100);
    const auto addRecipe = [this](const QString& name) {
        m_recipes->setText(m_recipes->text().trimmed().isEmpty() ? name : m_recipes->text() + ", " + name);
    };
    auto* add = button(tr("Add ▾"), "addRecipe", {});
    add->setMenu(new QMenu(add));
    for (const auto& name : sim::recipeChoices())
        add->menu()->addAction(name, this, [=] { addRecipe(name); });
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
    auto* made = button(tr("Export ▾"), "exportExperiment", {});
    auto* menu = new QMenu(made);
    made->setMenu(menu);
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
    for (auto* plot : m_plots)
        menu->addAction(tr("The plot of %1…").arg(plot->accessibleName()), this,
                        [plot] { askToExportPicture(*plot, plot->objectName()); });
    return made;
}

void ExperimentPanel::showChoice()
{
    fill(sim::builtInExperiments().at(static_cast<std::size_t>(m_choice->currentIndex())));
}

void ExperimentPanel::fill(const sim::Experiment& chosen)
{
    QStringList values;
    for (const int value : chosen.values)
        values << chosen.valueText(value);
    m_recipes->setText(chosen.recipes.join(", "));
    m_sweep->setCurrentIndex(static_cast<int>(chosen.sweep));
    m_values->setText(values.join(", "));
    m_clients->setValue(chosen.load.clients);
    m_hold->setText(durationArgument(chosen.load.hold.least));
    m_repeats->setValue(chosen.repeats);
    m_duration->setText(durationArgument(chosen.duration));
}

sim::Experiment ExperimentPanel::typedExperiment() const
{
    sim::Experiment typed{.name = "custom",
                          .recipes = m_recipes->text().trimmed().split(',', Qt::SkipEmptyParts),
                          .sweep = static_cast<Sweep>(m_sweep->currentIndex()),
                          .load = {.clients = m_clients->value(), .hold = {parseDuration(m_hold->text())}},
                          .repeats = m_repeats->value(),
                          .duration = parseDuration(m_duration->text())};
    typed.setValues(m_values->text());
    return typed;
}

void ExperimentPanel::toggle()
{
    auto& run = m_lab.experimentRun();
    if (run.isRunning())
        return run.stop();
    try {
        run.start(typedExperiment());
        // A simulation would take its share of the processors.
        m_lab.stop();
    } catch (const std::runtime_error& error) {
        m_note->say(Banner::Tone::Danger, escapeForDisplay(error.what(), 600));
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
    const auto figures = sim::experimentFigures();
    const auto& values = m_experiment.values;
    const bool isWide = !values.empty() && values.front() > 0 && values.back() >= 50 * values.front();
    for (std::size_t index = 0; index < figures.size(); ++index) {
        std::vector<Plot::Series> all;
        for (const auto& point : m_points) {
            if (all.empty() || all.back().name != point.recipe || values.empty())
                all.push_back({point.recipe, {}});
            const auto spread = point.spreadOf(figures[index].first);
            all.back().values.push_back({static_cast<double>(point.value), spread.median, spread.least,
                                         spread.most,
                                         figures[index].first == "waitP99Ms" && !point.waitsHaveSettled()});
        }
        if (values.empty())
            m_plots[index]->showBars(figures[index].second, std::move(all));
        else
            m_plots[index]->showLines({m_experiment.sweepTitle(), isWide}, {figures[index].second},
                                      std::move(all));
    }
    static_cast<QBoxLayout*>(m_plots.front()->parentWidget()->layout())
        ->setDirection(values.empty() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_export->setEnabled(!m_points.empty());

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
