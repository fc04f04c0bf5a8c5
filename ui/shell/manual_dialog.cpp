#include "ui/shell/manual_dialog.h"

#include "ui/look/parts.h"

#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace lockscope::ui {
namespace {

class ManualPages : public QTextBrowser {
public:
    ManualPages()
    {
        setOpenLinks(false);
        document()->setDocumentMargin(16);
        connect(this, &QTextBrowser::anchorClicked, this, &ManualPages::follow);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        auto resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        return QImage::fromData(resource.toByteArray())
            .scaledToWidth(fontMetrics().height() * 44, Qt::SmoothTransformation);
    }

private:
    void follow(const QUrl& link)
    {
        const auto page = source().resolved(link).adjusted(QUrl::RemoveFragment);
        if (page.scheme() != "qrc" || !page.path().endsWith(".md") || !QFile::exists(':' + page.path()))
            return;
        setSource(page);
        // Qt makes no anchors of Markdown's headings.
        static const QRegularExpression notInAnchor("[^\\w -]");
        for (auto block = document()->begin(); link.hasFragment() && block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(notInAnchor).replace(' ', '-') == link.fragment()) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
                return;
            }
        }
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* pages = named(new ManualPages, "manual", tr("Manual"));
    const QUrl contents("qrc:/manual/README.md");
    auto* back = button(tr("Back"), "manualBack", [pages] { pages->backward(); });
    back->setEnabled(false);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    auto* home = button(tr("Contents"), "manualContents",
                        [=] { Q_EMIT pages->anchorClicked(contents.resolved(QUrl("#manual"))); });
    setLayout(
        column({row({back, home, Stretch(), label(tr("The manual is in English."), "muted")}), {pages, 1}}, 10));
    pages->setSource(contents);
    pages->setFocus();
    resize(QSize(fontMetrics().height() * 50, parent->height()).boundedTo(parent->size()));
}

} // namespace lockscope::ui
