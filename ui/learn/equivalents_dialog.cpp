#include "ui/learn/equivalents_dialog.h"

#include "lockscope/base/text.h"
#include "ui/learn/script_editor.h"
#include "ui/look/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QTabBar>

namespace lockscope::ui {

using script::Language;

EquivalentsDialog::EquivalentsDialog(const QString& script, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("In Java and Python"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* recipes = named(new QComboBox, "finishedRecipe", tr("Recipe"));
    for (const auto& name : script::finishedRecipes())
        recipes->addItem(builtInTitle(name), name);
    recipes->setCurrentIndex(std::max(0, recipes->findData(script::finishedRecipeLike(script))));
    auto* languages = tabBar("languages", tr("Language"), {"Java", "Python"});
    auto* lua = named(new ScriptEditor, "luaVersion", tr("The recipe in Lua"));
    auto* other = named(new ScriptEditor, "otherVersion", tr("The recipe in Java or Python"));
    for (auto* editor : {lua, other}) {
        editor->setReadOnly(true);
        editor->setMarks({}, 0);
    }
    auto* copy =
        button(tr("Copy"), "copyVersion", [other] { QApplication::clipboard()->setText(other->toPlainText()); });
    copy->setAutoDefault(false);
    auto* note =
        paragraph(tr("The Java uses ZooKeeper's own client, and the Python uses kazoo. Each has only what "
                     "its lesson is about, and the path must exist. For real work, take a lock from "
                     "Curator, kazoo or Lockscope's library."),
                  "muted");
    auto* grid = new QGridLayout;
    grid->addLayout(row({label("Lua"), recipes, Stretch()}), 0, 0);
    grid->addLayout(row({languages, Stretch(), copy}), 0, 1);
    grid->addWidget(inCard(lua), 1, 0);
    grid->addWidget(inCard(other), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setLayout(column({{grid, 1}, note}, 10));

    const auto showRecipe = [=] {
        const auto name = recipes->currentData().toString();
        const auto language = languages->currentIndex() == 0 ? Language::Java : Language::Python;
        lua->showText(script::equivalentText(name, Language::Lua), false, Language::Lua);
        other->showText(script::equivalentText(name, language), false, language);
    };
    connect(recipes, &QComboBox::currentIndexChanged, this, showRecipe);
    connect(languages, &QTabBar::currentChanged, this, showRecipe);
    showRecipe();
    resize(QSize(fontMetrics().height() * 80, fontMetrics().height() * 46)
               .boundedTo(parent->window()->size() * 0.96));
}

} // namespace lockscope::ui
