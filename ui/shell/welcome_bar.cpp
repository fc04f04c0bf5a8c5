#include "ui/shell/welcome_bar.h"

#include "ui/look/parts.h"

#include <QMenu>
#include <QSettings>

namespace lockscope::ui {

WelcomeBar::WelcomeBar(std::vector<GuidedWalk> walks)
    : m_walks(std::move(walks)), m_text(paragraph()),
      m_next(primaryButton(tr("Next"), "nextStep", [this] { showStep(m_walk, m_step + 1); }))
{
    setObjectName("welcome");
    setProperty("role", "note");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setObjectName("welcomeText");
    auto* offers = row({}, 0, 6);
    for (std::size_t walk = 0; walk < m_walks.size(); ++walk)
        offers->addWidget(button(m_walks[walk].title, m_walks[walk].name, [this, walk] { showStep(walk, 0); }));
    offers->addStretch();
    m_offers = framed(offers, "");
    // In a narrow window the buttons shrink, and do not widen it.
    m_offers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* dismiss = menuButton(tr("Hide ▾"), "hideWelcome");
    dismiss->menu()->addAction(tr("For now"), this, &QWidget::hide);
    dismiss->menu()
        ->addAction(tr("For good (Help brings it back)"), this,
                    [this] {
                        QSettings().setValue("welcomeDismissed", true);
                        hide();
                    })
        ->setObjectName("hideForGood");
    setLayout(column({row({{m_text, 1}, m_next, dismiss}), m_offers}, 8, 4));
    hide();
}

bool WelcomeBar::isWanted()
{
    return !QSettings().value("welcomeDismissed").toBool();
}

void WelcomeBar::showOffers()
{
    m_text->setText(tr("This is the sandbox: a private ZooKeeper on this machine. Its clients are simulated, so "
                       "you can break nothing. "
                       "What would you like to do?"));
    m_offers->show();
    m_next->hide();
    show();
}

void WelcomeBar::showStep(std::size_t walk, std::size_t step)
{
    const auto& steps = m_walks[walk].steps;
    if (step == steps.size())
        return showOffers();
    m_walk = walk;
    m_step = step;
    m_text->setText(tr("%1 of %2: %3").arg(step + 1).arg(steps.size()).arg(steps[step].text));
    m_next->setText(step + 1 < steps.size() ? tr("Next") : tr("Done"));
    m_next->show();
    m_next->setFocus();
    m_offers->hide();
    if (steps[step].prepare)
        steps[step].prepare();
}

} // namespace lockscope::ui
