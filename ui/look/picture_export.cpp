#include "ui/look/picture_export.h"

#include "lockscope/base/save_file.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QBuffer>
#include <QFileDialog>
#include <QGraphicsView>
#include <QPainter>
#include <QSvgGenerator>

namespace lockscope::ui {
namespace {

void paintOn(QPaintDevice& device, QWidget& view)
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(view.rect(), colours().card);
    // A chart is a scene, and stays lines and text only if it is drawn as one.
    if (auto* scene = qobject_cast<QGraphicsView*>(&view))
        scene->render(&painter, view.rect());
    else
        view.render(&painter, {}, {}, QWidget::DrawChildren);
}

} // namespace

void exportPicture(QWidget& view, const QString& file)
{
    QBuffer bytes;
    if (file.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(view.logicalDpiY());
        drawing.setSize(view.size());
        drawing.setViewBox(view.rect());
        drawing.setTitle(view.accessibleName().toHtmlEscaped());
        drawing.setDescription({});
        paintOn(drawing, view);
    } else {
        constexpr int sharpness = 2;
        QPixmap pixels(view.size() * sharpness);
        pixels.setDevicePixelRatio(sharpness);
        paintOn(pixels, view);
        pixels.save(&bytes, "PNG");
    }
    saveFile(file, bytes.data());
}

void askToExportPicture(QWidget& view, const QString& suggestedName)
{
    auto* dialog = askToSave(&view, Text::tr("Export as SVG or PNG"), suggestedName + ".svg",
                             [&view](const QString& file) { exportPicture(view, file); });
    dialog->setNameFilters({"SVG (*.svg)", "PNG (*.png)"});
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.left(3).toLower()); });
}

} // namespace lockscope::ui
