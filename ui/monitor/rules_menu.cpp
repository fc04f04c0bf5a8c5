#include "ui/monitor/rules_menu.h"

#include "lockscope/base/text.h"
#include "ui/look/questions.h"

namespace lockscope::ui {

using analysis::PathSettings;
using analysis::Role;

namespace {

/// A menu would take an ampersand for the mark of a shortcut.
QString asMenuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

RulesMenu::RulesMenu(Workspace& workspace, QWidget* parent, std::string path)
    : QMenu(tr("R&ules"), parent), m_workspace(workspace), m_fixedPath(std::move(path))
{
    setObjectName("rulesMenu");
    connect(this, &QMenu::aboutToShow, this, &RulesMenu::fill);
}

void RulesMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_path = m_fixedPath.empty() ? m_workspace.navigation().selectedPath() : m_fixedPath;
    if (!m_workspace.ensemble().isOpen() || m_workspace.replay())
        return addAction(tr("Connect to an ensemble first"))->setEnabled(false);
    if (!m_path.empty()) {
        const auto settings = m_workspace.ensemble().profile().rules.ruleFor(m_path);
        addAction(asMenuText(tr("For %1 and below").arg(escapeForDisplay(m_path, 60))))->setEnabled(false);
        addDialects(settings);
        auto* roles = addMenu(tr("&Role"));
        addChoice(roles, tr("&Automatic"), !settings.role, [](PathSettings& rule) { rule.role.reset(); });
        addChoice(roles, tr("&Lock: long holds are findings"), settings.role == Role::Lock,
                  [](PathSettings& rule) { rule.role = Role::Lock; });
        addChoice(roles, tr("&Election: long holds are normal"), settings.role == Role::Election,
                  [](PathSettings& rule) { rule.role = Role::Election; });
        addAction(settings.threshold ? tr("&Threshold: %1…").arg(durationArgument(*settings.threshold))
                                     : tr("&Threshold…"),
                  this, [this, settings] { askForThreshold(settings); });
        const bool ignored = settings.ignore.value_or(false);
        addChoice(this, tr("&Ignore"), ignored,
                  [ignored](PathSettings& rule) { rule.ignore = ignored ? std::nullopt : std::optional(true); });
        addSeparator();
    }
    addRulesToForget();
}

void RulesMenu::addChoice(QMenu* menu, const QString& text, bool isChosen, const Edit& edit)
{
    auto& ensemble = m_workspace.ensemble();
    auto* action =
        menu->addAction(text, &ensemble, [&ensemble, path = m_path, edit] { ensemble.changeRule(path, edit); });
    action->setCheckable(true);
    action->setChecked(isChosen);
}

void RulesMenu::addDialects(const PathSettings& settings)
{
    auto* libraries = addMenu(tr("&Dialect"));
    addChoice(libraries, tr("&Automatic"), !settings.dialect, [](PathSettings& rule) { rule.dialect = nullptr; });
    auto* systems = libraries->addMenu(tr("&Systems"));
    systems->setStyleSheet("QMenu { menu-scrollable: 1; }");
    libraries->addSeparator();
    auto dialects = m_workspace.ensemble().profile().rules.dialects();
    std::ranges::stable_sort(dialects, {},
                             [](const analysis::Dialect* dialect) { return dialect->title.toLower(); });
    for (const auto* dialect : dialects) {
        // The dialects of nodes that are not locks would only repeat what "Ignore" does.
        if ((dialect->layout == analysis::Layout::None || dialect->isGuess) && dialect != settings.dialect)
            continue;
        addChoice(dialect->system.isEmpty() ? libraries : systems,
                  asMenuText(dialect->displayTitle()) + '\t' + fromUtf8(dialect->id), dialect == settings.dialect,
                  [dialect](PathSettings& rule) { rule.dialect = dialect; });
    }
}

void RulesMenu::askForThreshold(const PathSettings& settings)
{
    // A context menu is destroyed when it closes, so the dialog belongs to the window.
    auto* window = parentWidget();
    while (qobject_cast<QMenu*>(window))
        window = window->parentWidget();
    askForText(
        window, tr("Threshold"),
        tr("Report holds and waits at and below %1 that last longer than this, such as 30s or 2h. Leave it empty "
           "to use the general threshold.")
            .arg(escapeForDisplay(m_path, 200)),
        settings.threshold ? durationArgument(*settings.threshold) : QString(),
        [&ensemble = m_workspace.ensemble(), path = m_path](const QString& typed) {
            const auto threshold = typed.trimmed().isEmpty() ? std::nullopt : std::optional(parseDuration(typed));
            ensemble.changeRule(path, [&](PathSettings& rule) { rule.threshold = threshold; });
        });
}

// An ignored lock is not in the tree, so its rule has to be reachable from here.
void RulesMenu::addRulesToForget()
{
    auto& ensemble = m_workspace.ensemble();
    auto* menu = addMenu(tr("&Forget the Rule for"));
    for (const auto& rule : ensemble.profile().rules.rules())
        menu->addAction(asMenuText(escapeForDisplay(rule.path.text(), 80)), &ensemble,
                        [&ensemble, path = rule.path.text()] {
                            ensemble.changeRule(path, [](PathSettings& settings) { settings = {}; });
                        });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace lockscope::ui
