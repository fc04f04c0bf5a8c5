#include "ui/look/questions.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/error.h"
#include "ui/look/parts.h"

#include <QDialog>
#include <QLineEdit>

namespace lockscope::ui {

void askForText(QWidget* parent, const QString& title, const QString& prompt, const QString& start,
                const std::function<void(const QString&)>& use)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* edit = named(new QLineEdit(start), "answer", title);
    edit->selectAll();
    auto* refusal = new Banner("refusal", 6);
    auto* ok = primaryButton(Text::tr("OK"), "ok", [=] {
        try {
            use(edit->text());
            dialog->accept();
        } catch (const Error& error) {
            refusal->say(Banner::Tone::Danger, escapeForDisplay(errorText(error).toStdString(), 400));
        }
    });
    ok->setDefault(true);
    dialog->setLayout(
        column({paragraph(prompt), edit, refusal, Stretch(),
                row({Stretch(), button(Text::tr("Cancel"), "cancel", [dialog] { dialog->reject(); }), ok})},
               18, 10));
    // The dialog grows with a refusal, so that all of it shows.
    dialog->layout()->setSizeConstraint(QLayout::SetFixedSize);
    edit->setMinimumWidth(parent->fontMetrics().height() * 26);
    dialog->open();
}

void askToConfirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
                  const std::function<void()>& confirmed)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(action);
    auto* warning = new Banner("question", 12);
    auto* cancel = button(Text::tr("Cancel"), "cancel", [dialog] { dialog->reject(); });
    auto* confirm = destructiveButton(action, "confirm", [dialog] { dialog->accept(); });
    cancel->setDefault(true);
    dialog->setLayout(column({warning, Stretch(), row({Stretch(), cancel, confirm})}, 18, 12));
    warning->say(Banner::Tone::Danger, question, detail);
    dialog->setMinimumWidth(parent->fontMetrics().height() * 30);
    QObject::connect(dialog, &QDialog::accepted, parent, confirmed);
    dialog->open();
    cancel->setFocus();
}

} // namespace lockscope::ui
