#pragma once

#include "ui/state/workspace.h"

#include <QMenu>

namespace lockscope::ui {

/// Sets the dialect, role and threshold of a path and all below it, or ignores it.
class RulesMenu : public QMenu {
    Q_OBJECT

public:
    /// With no path, the menu is about whatever is selected when it opens.
    RulesMenu(Workspace& workspace, QWidget* parent, std::string path = {});

private:
    using Edit = std::function<void(analysis::PathSettings&)>;

    void fill();
    void addChoice(QMenu* menu, const QString& text, bool isChosen, const Edit& edit);
    void addDialects(const analysis::PathSettings& settings);
    void askForThreshold(const analysis::PathSettings& settings);
    void addRulesToForget();

    Workspace& m_workspace;
    const std::string m_fixedPath;
    std::string m_path;
};

} // namespace lockscope::ui
