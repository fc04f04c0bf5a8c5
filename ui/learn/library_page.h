#pragma once

#include "lockscope/model/history.h"
#include "ui/state/search_job.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace lockscope::ui {

class Banner;
class MessageChart;
class MovePanel;
class QueueView;
class RecipeView;
class Transport;

/// Free play with the hardened state machines that the library itself runs.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage();

    void adopt(model::History history, const QString& remark = {});
    [[nodiscard]] QWidget& diagram() const;

Q_SIGNALS:
    void scriptsWanted();

private:
    QLayout* makeChoices();
    void connectTransport();
    void refresh();
    void restart();
    void seek(std::size_t position);
    void setPlaying(bool playing);
    void toggleSearch();
    void concludeSearch(const model::Exploration& result, model::Setup setup, int searchedClients);

    model::History m_history{{}};
    bool m_hasJumped = false; ///< The cursor has passed several steps at once.
    SearchJob m_search;
    QString m_searchReport;
    QTimer m_player;

    QComboBox* m_recipe;
    QComboBox* m_flaw;
    QSpinBox* m_clients;
    QLabel* m_facts;
    QueueView* m_queue;
    Banner* m_breach;
    MessageChart* m_chart;
    RecipeView* m_steps;
    MovePanel* m_moves;
    QLabel* m_narration;
    Banner* m_report;
    QCheckBox* m_automatic;
    QPushButton* m_find;
    Transport* m_transport;
};

} // namespace lockscope::ui
