#include "ui/learn/free_play_bar.h"

#include "lockscope/base/text.h"
#include "ui/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSpinBox>

namespace lockscope::ui {

FreePlayBar::FreePlayBar(Classroom& classroom)
    : m_classroom(classroom), m_scriptChoices(makeScriptChoices()),
      m_recipe(named(new QComboBox, "libraryRecipe", tr("Recipe"))),
      m_flaw(named(new QComboBox, "libraryFlaw", tr("Flaw"))),
      m_libraryChoices(framed(row({label(tr("Recipe")), m_recipe, label(tr("Flaw")), m_flaw}, 0, 5), "")),
      m_clients(named(new QSpinBox, "freeClients", tr("Clients"))),
      m_usesLibrary(new QCheckBox(tr("The library's machines")))
{
    for (const auto recipe : allRecipes)
        m_recipe->addItem(builtInTitle(fromUtf8(recipeName(recipe))));
    m_flaw->addItems(model::flawNames());
    m_clients->setRange(1, model::Setup::maxClients);
    m_usesLibrary->setObjectName("showLibrary");
    m_usesLibrary->setToolTip(tr("Play with the hardened recipes that Lockscope's own library runs"));
    connect(m_recipe, &QComboBox::activated, this, &FreePlayBar::choose);
    connect(m_flaw, &QComboBox::activated, this, &FreePlayBar::choose);
    connect(m_clients, &QSpinBox::valueChanged, this, &FreePlayBar::choose);
    connect(m_usesLibrary, &QCheckBox::clicked, this, &FreePlayBar::choose);
    setLayout(
        row({m_scriptChoices, m_libraryChoices, label(tr("Clients")), m_clients, Stretch(), m_usesLibrary}, 0, 5));
}

QWidget* FreePlayBar::makeScriptChoices()
{
    auto* recipes = menuButton(tr("Load a recipe ▾"), "freeScript");
    for (const auto& name : script::builtInScripts())
        recipes->menu()
            ->addAction(builtInTitle(name), this, [this, name] { m_classroom.loadScript(name); })
            ->setObjectName(name);

    auto* faults = menuButton(tr("Faults for Check ▾"), "freeFaults");
    auto* menu = faults->menu();
    for (const auto& title : {tr("A crash"), tr("A lost reply"), tr("A waiter gives up"),
                              tr("An operator deletes a node"), tr("A frozen holder")})
        menu->addAction(title)->setCheckable(true);
    menu->actions().front()->setChecked(true);
    connect(menu, &QMenu::triggered, this, [this, menu] {
        std::vector<model::FaultKind> kinds;
        for (int index = 0; index < menu->actions().size(); ++index)
            if (menu->actions().at(index)->isChecked())
                kinds.push_back(static_cast<model::FaultKind>(index));
        m_classroom.setFaults(kinds);
    });
    return framed(row({recipes, faults}, 0, 5), "");
}

void FreePlayBar::choose()
{
    const model::Setup choices{.clients = m_clients->value(),
                               .recipe = static_cast<Recipe>(m_recipe->currentIndex()),
                               .flaw = static_cast<model::Flaw>(m_flaw->currentIndex())};
    const bool usesLibrary = m_usesLibrary->isChecked();
    Q_EMIT aboutToChoose();
    m_classroom.choose(choices, usesLibrary);
}

void FreePlayBar::refresh()
{
    const auto& run = m_classroom.run();
    const QSignalBlocker quiet(m_clients);
    m_scriptChoices->setVisible(!run.usesLibrary());
    m_libraryChoices->setVisible(run.usesLibrary());
    m_usesLibrary->setChecked(run.usesLibrary());
    m_recipe->setCurrentIndex(static_cast<int>(run.choices().recipe));
    m_flaw->setCurrentIndex(static_cast<int>(run.choices().flaw));
    m_flaw->setEnabled(model::canHaveFlaw(run.choices().recipe));
    m_clients->setValue(run.choices().clients);
    setVisible(run.lesson().isFreePlay());
}

} // namespace lockscope::ui
