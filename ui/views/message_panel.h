#pragma once

#include "lockscope/analysis/talk/message.h"

#include <QString>
#include <QWidget>

#include <vector>

class QCheckBox;
class QComboBox;
class QPushButton;

namespace lockscope::ui {

class MessageChart;
class Workspace;

/// The live chart of what the sandbox's clients say, with the means to pause, narrow and export it.
class MessagePanel : public QWidget {
    Q_OBJECT

public:
    explicit MessagePanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void takeNewMessages();
    void listSessions();
    void setPaused(bool paused);
    /// Empty for all locks.
    [[nodiscard]] std::string shownLock() const;
    /// The latest messages that pass the filters.
    [[nodiscard]] analysis::talk::Conversation conversation(std::size_t most) const;

    Workspace& m_workspace;
    MessageChart* m_chart;
    QPushButton* m_pause;
    QCheckBox* m_onlyLock;
    QCheckBox* m_onlyFailures;
    QComboBox* m_session;
    QWidget* m_tools = nullptr;
    bool m_isPaused = false;
    std::vector<analysis::talk::MessagePointer> m_messages;
    QString m_drawn; ///< Tells the filters and the latest message of the chart as it is.
};

} // namespace lockscope::ui
