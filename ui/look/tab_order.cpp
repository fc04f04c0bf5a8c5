#include "ui/look/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace lockscope::ui {
namespace {

void appendInReadingOrder(QWidget* widget, QWidget*& last);

void appendInReadingOrder(const QLayout* layout, QWidget*& last)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        if (auto* item = layout->itemAt(i); item->widget())
            appendInReadingOrder(item->widget(), last);
        else
            appendInReadingOrder(item->layout(), last);
    }
}

void appendInReadingOrder(QWidget* widget, QWidget*& last)
{
    if (widget->focusPolicy() & Qt::TabFocus) {
        if (last)
            QWidget::setTabOrder(last, widget);
        last = widget;
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            appendInReadingOrder(splitter->widget(i), last);
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        appendInReadingOrder(area->widget(), last);
    } else {
        appendInReadingOrder(widget->layout(), last);
    }
}

} // namespace

void setTabsInReadingOrder(QWidget* widget)
{
    QWidget* last = nullptr;
    appendInReadingOrder(widget, last);
}

} // namespace lockscope::ui
