#include "ui/look/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFrame>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QStatusBar>
#include <QString>
#include <QStyleOption>
#include <QTabBar>
#include <QTabWidget>
#include <QToolTip>

namespace lockscope::ui {

namespace {

const Colours light{0xf4f6f9, 0xffffff, 0xd9dee7, 0x1b2230, 0x59647a, 0x2456c4, 0xffffff, 0xe3ebfb, 0x0072b2,
                    0xc25400, 0x0069a5, 0xb04c00, 0xb4bdcc, 0x11733f, 0xe4f3ec, 0xb3261e, 0xfdf0ef, 0xfff3d1};
const Colours dark{0x14181f, 0x1d232d, 0x343d4c, 0xe6eaf1, 0x9aa6ba, 0x7ba7ff, 0x0d1626, 0x2a3a5a, 0x0072b2,
                   0xb85200, 0x5cb8f0, 0xf5a05c, 0x566176, 0x63d297, 0x1c362c, 0xff8f87, 0x3d2325, 0x3f3720};
const Colours* current = &light;

constexpr auto styleTemplate = R"(
QFrame[role="card"] { background: @card; border: 1px solid @border; border-radius: 6px; }
QFrame[role="panel"] { background: @card; }
QFrame[role="header"] { background: @card; border-bottom: 1px solid @border; }
QFrame[role="danger"] { background: @dangerFill; border: 1px solid @danger; border-radius: 6px; }
QFrame[role="good"] { background: @goodFill; border: 1px solid @good; border-radius: 6px; }
QFrame[role="note"] { background: @noteFill; border: 1px solid @border; border-radius: 6px; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="alarm"] { color: @danger; }
QPushButton { background: @card; border: 1px solid @border; border-radius: 5px; padding: 5px 11px; outline: 0; }
QPushButton:hover, QPushButton:checked { background: @selection; }
QPushButton[role="primary"] { background: @accent; border-color: @accent; color: @onAccent; }
QPushButton[role="destructive"] { background: #b3261e; border-color: #b3261e; color: white; }
QPushButton:focus { border: 2px solid @text; padding: 4px 10px; }
QPushButton:disabled { background: @window; border-color: @border; color: @wait; }
QPushButton::menu-indicator { width: 0; }
QLineEdit { background: @card; border: 1px solid @border; border-radius: 4px; padding: 3px 5px; }
QLineEdit:focus { border-color: @accent; }
QLineEdit:disabled { background: @window; }
QTabBar::tab { color: @muted; border-bottom: 2px solid transparent; padding: 6px 10px; }
QTabBar::tab:selected { color: @accent; border-color: @accent; }
QTabBar::tab:selected:focus { background: @selection; }
QTabBar#pages::tab { padding: 10px 18px; }
QTabWidget::pane { border: 0; }
QHeaderView::section { background: @card; color: @muted; border: 0; padding: 4px; }
QSlider::groove { height: 4px; border-radius: 2px; background: @border; }
QSlider::sub-page { border-radius: 2px; background: @accent; }
QSlider::handle { width: 14px; margin: -6px 0; border: 1px solid @accent; border-radius: 8px; background: @accent; }
QSlider::handle:focus { border-color: @text; background: @text; }
QProgressBar { background: @card; border: 1px solid @border; border-radius: 4px; text-align: center; }
QProgressBar::chunk { background: @selection; border-right: 2px solid @accent; }
QSplitter::handle { background: @window; }
QMenuBar, QStatusBar { background: @card; }
QStatusBar::item { border: 0; }
QScrollBar { background: transparent; width: 10px; height: 10px; }
QScrollBar::handle { background: @wait; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)";

/// Fusion derives a check box's outline from the window's colour, which leaves it invisible on dark.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            return;
        painter->save();
        painter->setPen(option->state & State_HasFocus ? QPen(current->accent, 2) : QPen(current->muted));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

QPalette paletteOf(const Colours& c)
{
    QPalette palette(c.card, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.wait);
    }
    palette.setColor(QPalette::Base, c.card);
    palette.setColor(QPalette::ToolTipBase, c.card);
    palette.setColor(QPalette::Highlight, c.selection);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

} // namespace

const Colours& colours()
{
    return *current;
}

void applyTheme(Theme theme)
{
    // Read once, before our palette replaces the desktop's.
    static const bool desktopIsDark = [] {
        const bool isDark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle(new Style);
        auto font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
        // Shaping would show 0x10 as 0×10 and -> as an arrow, and names must look as they are.
        font.setStyleStrategy(QFont::PreferNoShaping);
        QApplication::setFont(font);
        return isDark;
    }();
    current = theme == Theme::Dark || (theme == Theme::System && desktopIsDark) ? &dark : &light;
    const auto& c = *current;
    QString sheet = styleTemplate;
    for (const auto& entry : std::initializer_list<std::pair<const char*, QColor>>{{"@window", c.window},
                                                                                   {"@card", c.card},
                                                                                   {"@border", c.border},
                                                                                   {"@text", c.text},
                                                                                   {"@muted", c.muted},
                                                                                   {"@accent", c.accent},
                                                                                   {"@onAccent", c.onAccent},
                                                                                   {"@selection", c.selection},
                                                                                   {"@wait", c.wait},
                                                                                   {"@goodFill", c.goodFill},
                                                                                   {"@good", c.good},
                                                                                   {"@dangerFill", c.dangerFill},
                                                                                   {"@danger", c.danger},
                                                                                   {"@noteFill", c.noteFill}})
        sheet.replace(entry.first, entry.second.name());
    // Styled widgets keep the palette that they had when the sheet was set.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(c));
    QToolTip::setPalette(paletteOf(c));
    qApp->setStyleSheet(sheet);
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    auto font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont fixedFont()
{
    auto font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.92);
    return font;
}

} // namespace lockscope::ui
