#pragma once

#include "lockscope/analysis/locks/snapshot.h"

#include <QWidget>

#include <vector>

namespace lockscope::ui {

/// Waiting across locks: each client, the lock it waits for and who holds that. A cycle is drawn closed.
class ChainView : public QWidget {
    Q_OBJECT

public:
    ChainView();
    void setChain(std::vector<analysis::WaitLink> chain, bool isCycle);

Q_SIGNALS:
    void picked(const lockscope::analysis::Position& position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] int boxCount() const;
    [[nodiscard]] QRectF boxAt(int index) const;
    [[nodiscard]] const analysis::Position& positionAt(int index) const;

    std::vector<analysis::WaitLink> m_chain;
    bool m_isCycle = false;
};

} // namespace lockscope::ui
