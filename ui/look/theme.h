#pragma once

#include <QColor>
#include <QFont>

namespace lockscope::ui {

enum class Theme { System, Light, Dark };

struct Colours {
    QColor window, card, border, text, muted, accent, onAccent, selection;
    QColor read, write; ///< Fills, which carry white text.
    QColor readText, writeText, wait;
    QColor good, goodFill, danger, dangerFill, noteFill;
};

const Colours& colours();
void applyTheme(Theme theme);

/// The application's font at another size.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
QFont fixedFont();

} // namespace lockscope::ui
