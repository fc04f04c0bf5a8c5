#pragma once

#include "lockscope/model/actors/listing.h"

#include <QWidget>

#include <vector>

namespace lockscope::ui {

/// The recipe's steps, each marked with the clients that are at it.
class RecipeView : public QWidget {
    Q_OBJECT

public:
    RecipeView();
    void setLines(std::vector<model::RecipeLine> lines);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<model::RecipeLine> m_lines;
};

} // namespace lockscope::ui
