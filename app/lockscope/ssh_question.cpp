#include "ssh_question.h"

#include "lockscope/base/process_tree.h"
#include "lockscope/base/text.h"
#include "ui/look/parts.h"
#include "ui/look/theme.h"

#include <QDialog>
#include <QLineEdit>
#include <QSettings>

#include <cstdio>

namespace lockscope {

bool isStartedBySsh()
{
    return qEnvironmentVariableIsSet("LOCKSCOPE_ASKPASS");
}

int askForSsh(const QString& question)
{
    using namespace ui;
    endWithParent();
    applyTheme(static_cast<Theme>(QSettings().value("theme").toInt()));
    const bool isAboutHostKey = question.contains("(yes/no");
    QStringList lines;
    for (const auto& line : question.trimmed().split('\n'))
        lines << escapeForDisplay(line.trimmed().toStdString(), 400);

    QDialog dialog;
    dialog.setWindowTitle(Text::tr("SSH asks"));
    auto* secret = named(new QLineEdit, "answer", Text::tr("Answer"));
    secret->setEchoMode(QLineEdit::Password);
    auto* accept = primaryButton(isAboutHostKey ? Text::tr("Trust this host") : Text::tr("OK"), "ok",
                                 [&] { dialog.accept(); });
    auto* cancel = button(Text::tr("Cancel"), "cancel", [&] { dialog.reject(); });
    dialog.setLayout(column({paragraph(lines.join('\n')), secret, row({Stretch(), cancel, accept})}, 18, 12));
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 36);
    // ssh also uses this program for notices and for questions that have only yes or no as their answer.
    secret->setVisible(!isAboutHostKey && !qEnvironmentVariableIsSet("SSH_ASKPASS_PROMPT"));
    // An unknown host must not be trusted by a stray Enter.
    if (isAboutHostKey) {
        cancel->setDefault(true);
        cancel->setFocus();
    } else {
        accept->setDefault(true);
        secret->setFocus();
    }
    if (dialog.exec() != QDialog::Accepted)
        return 1;
    return std::puts(isAboutHostKey ? "yes" : qUtf8Printable(secret->text())) < 0 ? 1 : 0;
}

} // namespace lockscope
