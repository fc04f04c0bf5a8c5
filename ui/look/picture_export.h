#pragma once

#include <QString>

class QWidget;

namespace lockscope::ui {

/// As SVG if the file's name ends so, and otherwise as PNG. Throws FileError.
void exportPicture(QWidget& view, const QString& file);
/// Asks where to save it, and in which of the two formats.
void askToExportPicture(QWidget& view, const QString& suggestedName);

} // namespace lockscope::ui
