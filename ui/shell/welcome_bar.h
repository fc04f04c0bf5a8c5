#pragma once

#include <QFrame>
#include <QString>

#include <functional>
#include <vector>

class QLabel;
class QPushButton;

namespace lockscope::ui {

class MainWindow;

/// A few steps on the live window, each of which sets it up and says what to look at.
struct GuidedWalk {
    struct Step {
        QString text;
        std::function<void()> prepare{};
    };

    QString name; ///< Of its button, for tests.
    QString title;
    std::vector<Step> steps;
};

std::vector<GuidedWalk> guidedWalks(MainWindow& window);

/// Says what the demo is, offers the walks, and leads through the one that is chosen.
class WelcomeBar : public QFrame {
    Q_OBJECT

public:
    explicit WelcomeBar(std::vector<GuidedWalk> walks);

    /// False once the user has dismissed it for good.
    static bool isWanted();
    void showOffers();

private:
    void showStep(std::size_t walk, std::size_t step);

    const std::vector<GuidedWalk> m_walks;
    std::size_t m_walk = 0;
    std::size_t m_step = 0;
    QLabel* m_text;
    QWidget* m_offers = nullptr;
    QPushButton* m_next;
};

} // namespace lockscope::ui
