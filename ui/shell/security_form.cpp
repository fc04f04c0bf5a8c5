#include "ui/shell/security_form.h"

#include "ui/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace lockscope::ui {

using admin::Security;

SecurityForm::SecurityForm() : m_storePassword(named(new QLineEdit, "storePassword", tr("Store password")))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(3);
    m_storePassword->setEchoMode(QLineEdit::Password);
    m_storePassword->setPlaceholderText(tr("If a store or a key has one"));
    for (const auto& setting : admin::securitySettings()) {
        if (setting.isOn) {
            auto* box = named(new QCheckBox(setting.title), setting.field, setting.title);
            box->setToolTip(setting.help);
            form->addRow(QString(), box);
        } else if (setting.text == &Security::sasl) {
            auto* choice = named(new QComboBox, setting.field, setting.title);
            choice->addItem(tr("None, or as the JAAS file says"), QString());
            choice->addItem(tr("DIGEST-MD5, with the user and password"), "digest");
            choice->addItem(tr("Kerberos"), "kerberos");
            form->addRow(setting.title, choice);
        } else {
            auto* edit = named(new QLineEdit, setting.field, setting.title);
            edit->setPlaceholderText(setting.help);
            auto* line = row({{edit, 1}}, 0, 4);
            const auto browse = [this, edit, title = setting.title] {
                askToOpen(this, title, {}, [edit](const QString& file) { edit->setText(file); });
            };
            if (setting.isFile())
                line->addWidget(named(button("…", {}, browse), setting.field + "Browse",
                                      tr("Choose the file for %1").arg(setting.title)));
            form->addRow(setting.title, line);
        }
        if (setting.text == &Security::tlsKey)
            form->addRow(tr("Store password"), m_storePassword);
    }
}

void SecurityForm::fill(const Security& security)
{
    for (const auto& setting : admin::securitySettings()) {
        if (setting.isOn)
            findChild<QCheckBox*>(setting.field)->setChecked(security.*setting.isOn);
        else if (auto* choice = findChild<QComboBox*>(setting.field))
            choice->setCurrentIndex(std::max(0, choice->findData((security.*setting.text).toLower())));
        else
            findChild<QLineEdit*>(setting.field)->setText(security.*setting.text);
    }
}

Security SecurityForm::typed() const
{
    Security security;
    for (const auto& setting : admin::securitySettings()) {
        if (setting.isOn)
            security.*setting.isOn = findChild<QCheckBox*>(setting.field)->isChecked();
        else if (const auto* choice = findChild<QComboBox*>(setting.field))
            security.*setting.text = choice->currentData().toString();
        else
            security.*setting.text = findChild<QLineEdit*>(setting.field)->text().trimmed();
    }
    return security;
}

} // namespace lockscope::ui
