#pragma once

#include "lockscope/model/lesson.h"

#include <QString>
#include <QWidget>

#include <functional>
#include <map>
#include <vector>

class QPushButton;

namespace lockscope::ui {

/// A lesson's moves: a row for each client, a menu for each kind of fault, and the messages on their way.
/// Within a lesson every button keeps its place and its meaning.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    MovePanel();
    void offer(const model::World& world, const model::Lesson& lesson);
    void focusFirstMove();

Q_SIGNALS:
    void chosen(const lockscope::model::Move& move);

private:
    void build(const model::Setup& setup, const model::Lesson& lesson);
    QPushButton* addButton(const QString& text, const std::function<void()>& onClick);
    void offerTraffic(const model::World& world);

    QWidget* m_content = nullptr;
    QString m_builtFor;
    std::vector<QPushButton*> m_inOrder;
    std::vector<std::pair<model::Move, QPushButton*>> m_own;
    std::map<model::Move::Kind, QPushButton*> m_menus;
    std::vector<std::pair<model::Move, QPushButton*>> m_traffic;
};

} // namespace lockscope::ui
