#pragma once

class QWidget;

namespace lockscope::ui {

/// Sets the Tab order by layout. Qt's own order is that of creation, which has nothing to do with where widgets
/// are.
void setTabsInReadingOrder(QWidget* widget);

} // namespace lockscope::ui
