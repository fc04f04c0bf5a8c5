#include "ui/look/parts.h"

#include "ui/look/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QLayout>
#include <QMenu>
#include <QMessageBox>
#include <QObject>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStyle>
#include <QTabBar>
#include <QWidget>

namespace lockscope::ui {

namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Piece> pieces, int margin, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    for (const auto& piece : pieces) {
        if (piece.widget)
            layout->addWidget(piece.widget, piece.share);
        else if (piece.layout)
            layout->addLayout(piece.layout, piece.share);
        else
            layout->addStretch(piece.share);
    }
    return layout;
}

void askForFile(QFileDialog* dialog, const std::function<void(const QString&)>& use)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, use] {
        try {
            use(dialog->selectedFiles().constFirst());
        } catch (const std::runtime_error& error) {
            auto* box = new QMessageBox(QMessageBox::Warning, dialog->windowTitle(), error.what(), QMessageBox::Ok,
                                        dialog->parentWidget());
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
    dialog->open();
}

} // namespace

QLabel* label(const QString& text, const char* role)
{
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("role", role);
    return made;
}

QLabel* paragraph(const QString& text, const char* role)
{
    auto* made = label(text, role);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word, such as a node's name, must not set the window's width.
    made->setMinimumWidth(40);
    return made;
}

QLabel* caption(const QString& text)
{
    auto* made = label(text, "muted");
    made->setFont(scaledFont(0.9, QFont::DemiBold));
    return made;
}

QPushButton* button(const QString& text, const QString& name, const std::function<void()>& onClick)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(true); // So that Enter presses it.
    if (onClick)
        QObject::connect(made, &QPushButton::clicked, made, onClick);
    return made;
}

QPushButton* primaryButton(const QString& text, const QString& name, const std::function<void()>& onClick)
{
    auto* made = button(text, name, onClick);
    made->setProperty("role", "primary");
    return made;
}

QPushButton* destructiveButton(const QString& text, const QString& name, const std::function<void()>& onClick)
{
    auto* made = button(text, name, onClick);
    made->setProperty("role", "destructive");
    return made;
}

QPushButton* menuButton(const QString& text, const QString& name)
{
    auto* made = button(text, name, {});
    made->setMenu(new QMenu(made));
    return made;
}

QPushButton* terseButton(const QString& text, const QString& name, const QString& meaning,
                         const std::function<void()>& onClick)
{
    auto* made = button(text, name, onClick);
    made->setAccessibleName(meaning);
    made->setToolTip(meaning);
    return made;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QBoxLayout* row(std::initializer_list<Piece> pieces, int margin, int spacing)
{
    return box(QBoxLayout::LeftToRight, pieces, margin, spacing);
}

QBoxLayout* column(std::initializer_list<Piece> pieces, int margin, int spacing)
{
    return box(QBoxLayout::TopToBottom, pieces, margin, spacing);
}

QFrame* framed(QLayout* layout, const char* role)
{
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    frame->setLayout(layout);
    return frame;
}

QFrame* inCard(QWidget* view)
{
    return framed(column({view}, 3));
}

QScrollArea* scrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QSplitter* split(Qt::Orientation orientation, const QString& name, const QList<QWidget*>& parts,
                 const QList<int>& sizes, int growing)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    for (auto* part : parts)
        splitter->addWidget(part);
    if (growing >= 0)
        splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

QTabBar* tabBar(const QString& name, const QString& spokenName, const QStringList& titles)
{
    auto* tabs = named(new QTabBar, name, spokenName);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    for (const auto& title : titles)
        tabs->addTab(title);
    return tabs;
}

QTabBar* tabsFor(QStackedWidget* pages, const QString& name, const QStringList& titles)
{
    auto* tabs = tabBar(name, titles.join(", "), titles);
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    return tabs;
}

bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QFileDialog* askToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::function<void(const QString&)>& write)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    askForFile(dialog, write);
    return dialog;
}

void askToOpen(QWidget* parent, const QString& title, const QString& filter,
               const std::function<void(const QString&)>& read)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter + ";;" + QFileDialog::tr("All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    askForFile(dialog, read);
}

void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& read)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    askForFile(dialog, read);
}

ElidedLabel::ElidedLabel(const QFont& font, const char* role)
{
    setTextFormat(Qt::PlainText);
    setFont(font);
    setProperty("role", role);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    const bool fits = fontMetrics().horizontalAdvance(text()) <= width();
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fits ? text() : fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
}

/// As tall as its wrapped content, up to a limit.
class Banner::Area : public QScrollArea {
public:
    explicit Area(QLayout* content)
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setStyleSheet(
            "QScrollArea, QScrollArea > QWidget, QScrollArea > QWidget > QWidget { background: transparent; }");
        setWidget(new QWidget);
        widget()->setLayout(content);
    }

    void fit()
    {
        const int most = maxLines * fontMetrics().lineSpacing() + 4;
        setFixedHeight(keepsFullHeight ? most : std::clamp(widget()->heightForWidth(width()), 0, most));
    }

    int maxLines = 1;
    bool keepsFullHeight = false;

protected:
    bool event(QEvent* event) override
    {
        const bool handled = QScrollArea::event(event);
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
            event->type() == QEvent::Show)
            fit();
        return handled;
    }
};

Banner::Banner(const QString& name, int maxLines)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(row({m_sign, {m_area = new Area(column({m_text, m_detail, Stretch()}, 0, 2)), 1}}, 7));
    // Without a height of its own from the start, a long text could make the window grow.
    setMaxLines(maxLines);
    layout()->setAlignment(m_sign, Qt::AlignTop);
    hide();
}

void Banner::say(Tone tone, const QString& text, const QString& detail)
{
    const char* role = "note";
    const char* sign = "▸";
    if (tone == Tone::Danger) {
        role = "danger";
        sign = "⚠";
    } else if (tone == Tone::Good) {
        role = "good";
        sign = "✓";
    } else if (tone == Tone::Plain) {
        role = "card";
    }
    setRole(this, role);
    m_sign->setVisible(tone != Tone::Plain);
    setRole(m_sign, tone == Tone::Danger ? "alarm" : "");
    m_sign->setText(sign);
    m_text->setText(text);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

void Banner::setMaxLines(int lines)
{
    m_area->maxLines = lines;
    m_area->fit();
}

void Banner::keepFullHeight()
{
    m_area->keepsFullHeight = true;
    m_area->fit();
}

void Banner::addAtEnd(QWidget* widget)
{
    layout()->addWidget(widget);
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace lockscope::ui
