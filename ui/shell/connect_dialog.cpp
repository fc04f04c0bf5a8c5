#include "ui/shell/connect_dialog.h"

#include "lockscope/admin/connection_check.h"
#include "lockscope/base/text.h"
#include "lockscope/zk/path.h"
#include "ui/look/parts.h"
#include "ui/look/questions.h"
#include "ui/shell/security_form.h"
#include "ui/state/keychain.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabBar>
#include <QWidget>

namespace lockscope::ui {

ConnectDialog::ConnectDialog(Ensemble& ensemble, QWidget* parent, std::optional<admin::Profile> offered)
    : QDialog(parent), m_ensemble(ensemble), m_saved(named(new QComboBox, "profiles", tr("Saved profiles"))),
      m_readOnly(new QCheckBox(tr("Read-&only: never allow changes"))),
      m_keychain(new QCheckBox(tr("Save the passwords in the desktop's &keychain"))), m_security(new SecurityForm),
      m_tabs(tabBar("connectPages", tr("Settings"), {tr("Server"), tr("TLS, SASL and SSH")})),
      m_delete(button(tr("&Delete"), "delete", [this] { attempt([this] { remove(); }); })),
      m_message(new Banner("connectMessage", 6))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect to an ensemble"));
    auto* serverPage = makeServerPage();
    m_tabs->setExpanding(false);
    auto* confirm = primaryButton(tr("Connect"), "connect", [this] { attempt([this] { connectNow(); }); });
    confirm->setDefault(true);
    setLayout(column({m_tabs, serverPage, m_security, m_message, Stretch(),
                      row({button(tr("Sa&ve profile"), "save", [this] { attempt([this] { save(); }); }), m_delete,
                           button(tr("T&est connection"), "test", [this] { attempt([this] { test(); }); }),
                           Stretch(), button(tr("Cancel"), "cancel", [this] { reject(); }), confirm})},
                     18, 12));
    // The pages are not stacked, so that the dialog is only as tall as the one that is shown.
    m_security->hide();
    serverPage->setMinimumWidth(fontMetrics().height() * 34);
    m_security->setMinimumWidth(serverPage->minimumWidth());
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    connect(m_tabs, &QTabBar::currentChanged, this, [this, serverPage](int page) {
        // Hiding the field that has the focus would pass it on to a button.
        m_tabs->setFocus();
        serverPage->setVisible(page == 0);
        m_security->setVisible(page == 1);
    });
    connect(m_saved, &QComboBox::activated, this, [this](int index) {
        m_opened.reset();
        if (index > 0)
            m_opened = m_profiles[static_cast<std::size_t>(index - 1)];
        const auto profile = m_opened.value_or(admin::Profile());
        m_password->clear();
        m_security->storePassword().clear();
        fill(profile);
        recall(profile, false);
        m_delete->setEnabled(index > 0);
    });
    const auto current = offered.value_or(ensemble.isOutside() ? ensemble.profileAsTyped() : admin::Profile());
    attempt([&] {
        m_opened = offered ? admin::findProfile(admin::defaultProfilesFile(), offered->name) : ensemble.origin();
        m_profiles = admin::loadProfiles(admin::defaultProfilesFile());
    });
    listProfiles();
    fill(current);
    m_servers->setFocus();
    // The dialog is opened with a profile when a password is missing. Trying to connect shows which one it is.
    if (offered && !offered->usesKeychain)
        QTimer::singleShot(0, this, [this] { attempt([this] { connectNow(); }); });
    recall(current, offered.has_value());
}

QWidget* ConnectDialog::makeServerPage()
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 0, 0);
    const auto addField = [form](const QString& title, const QString& name, const QString& hint) {
        auto* edit = named(new QLineEdit, name, QString(title).remove('&'));
        edit->setPlaceholderText(hint);
        form->addRow(title, edit);
        return edit;
    };
    form->addRow(tr("&Profile"), m_saved);
    m_servers = addField(tr("&Servers"), "servers", tr("host:2181,host:2181/chroot"));
    m_roots = addField(tr("Pa&ths"), "roots", tr("Leave empty to search for locks"));
    m_user = addField(tr("&User"), "user", tr("Optional: for digest ACLs or SASL"));
    m_password =
        addField(tr("Pass&word"), "password",
                 qEnvironmentVariableIsSet(admin::passwordVariable) ? tr("From %1").arg(admin::passwordVariable)
                                                                    : tr("Never stored in the profile"));
    m_password->setEchoMode(QLineEdit::Password);
    m_adminPort = named(new QSpinBox, "adminPort", tr("AdminServer's port"));
    m_adminPort->setRange(0, 65535);
    m_adminPort->setSpecialValueText(tr("None. With it, clients' addresses are shown"));
    form->addRow(tr("AdminServer's port"), m_adminPort);
    m_name = addField(tr("Profile &name"), "name", tr("Needed only to save"));
    m_colour = named(new QComboBox, "colour", tr("Colour"));
    m_colour->addItem(tr("None"), QString());
    const QStringList colourTitles{tr("Red"), tr("Orange"), tr("Yellow"), tr("Green"), tr("Blue"), tr("Purple")};
    for (const auto& colour : admin::profileColours())
        m_colour->addItem(colourTitles.value(m_colour->count() - 1), colour);
    form->addRow(tr("Co&lour"), m_colour);
    m_readOnly->setObjectName("readOnly");
    m_keychain->setObjectName("keychain");
    form->addRow(QString(), m_readOnly);
    form->addRow(QString(), m_keychain);
    form->addRow(label(tr("The connection is read-only until you allow changes."), "muted"));
    return page;
}

void ConnectDialog::connectNow()
{
    m_ensemble.connectTo(typed(), typedSecrets(), m_opened);
    accept();
}

void ConnectDialog::test()
{
    const auto profile = typed();
    const auto session = Ensemble::sessionFor(profile, typedSecrets());
    m_message->say(Banner::Tone::Note, tr("Testing…"));
    const auto show = [this](const admin::ConnectionCheck& check) {
        QStringList steps;
        for (const auto& step : check.passed)
            steps << "✓ " + step;
        const bool hasFailed = !check.failedStep.isEmpty();
        if (hasFailed)
            steps << "✗ " + check.failedStep;
        m_message->say(hasFailed ? Banner::Tone::Danger : Banner::Tone::Good,
                       (steps.join("   ") + '\n' + check.detail).trimmed());
    };
    m_testing.start(
        [=](const Job::Control& control) { return admin::checkConnection(session, profile.roots, control.stop); },
        show, [this](const QString& failure) { m_message->say(Banner::Tone::Danger, failure); });
}

void ConnectDialog::save()
{
    const auto profile = typed();
    if (profile.name.isEmpty())
        refuse(tr("Give the profile a name."));
    const auto file = admin::defaultProfilesFile();
    if (m_opened && m_opened->isNamed(profile.name))
        return adopt(admin::saveProfileChanges(file, *m_opened, profile));
    const auto replace = [=, this] { attempt([&] { adopt(admin::replaceProfile(file, profile)); }); };
    const auto namesake = admin::findProfile(file, profile.name);
    if (!namesake)
        return replace();
    askToConfirm(
        this,
        tr("There is a profile %1 already. Replace it?").arg(escapeForDisplay(namesake->name.toStdString(), 100)),
        tr("Its servers, rules and read-only mark would be lost. To change it instead, choose it under Profile."),
        tr("Replace"), replace);
}

void ConnectDialog::remove()
{
    adopt(admin::deleteProfile(admin::defaultProfilesFile(), m_saved->currentText()));
}

void ConnectDialog::adopt(const admin::ProfileUpdate& update)
{
    const auto keyOf = [](const std::optional<admin::Profile>& profile) {
        return profile && profile->usesKeychain ? keychainKeyOf(*profile) : QString();
    };
    if (update.before && update.before->usesKeychain && keyOf(update.before) != keyOf(update.after))
        forgetSecrets(*update.before);
    m_opened = update.after;
    m_profiles = admin::loadProfiles(admin::defaultProfilesFile());
    listProfiles();
    if (!update.after)
        return;
    const auto& profile = *update.after;
    // If the file has other servers by now, the passwords that were typed are not for those.
    if (profile.servers != typed().servers) {
        m_password->clear();
        m_security->storePassword().clear();
    }
    fill(profile);
    m_ensemble.adoptSavedProfile(profile);
    const auto& copy = update.copyWithComments;
    m_message->say(Banner::Tone::Good, tr("Saved in %1.").arg(admin::defaultProfilesFile()),
                   copy.isEmpty() ? QString() : tr("The file's comments are kept in %1.").arg(copy));
    // Empty fields leave the keychain as it is, because it may have been locked when the profile was chosen.
    if (const auto secrets = typedSecrets(); profile.usesKeychain && (secrets.password || secrets.storePassword))
        rememberSecrets(profile, secrets, this, [this](const QString& why) {
            m_message->say(Banner::Tone::Note,
                           tr("The profile is saved, but there is no keychain that takes its passwords. You will "
                              "be asked for them."),
                           why);
        });
}

void ConnectDialog::recall(const admin::Profile& profile, bool thenConnect)
{
    if (!profile.usesKeychain)
        return;
    recallSecrets(profile, this, [this, name = profile.name, thenConnect](const admin::Secrets& secrets) {
        if (m_name->text() != name)
            return;
        for (const auto& [edit, secret] : {std::pair(m_password, secrets.password),
                                           std::pair(&m_security->storePassword(), secrets.storePassword)})
            if (secret && edit->text().isEmpty())
                edit->setText(fromUtf8(*secret));
        if (thenConnect)
            attempt([this] { connectNow(); });
    });
}

admin::Secrets ConnectDialog::typedSecrets() const
{
    auto secrets = admin::Secrets::fromEnvironment();
    if (!m_password->text().isEmpty())
        secrets.password = m_password->text().toStdString();
    if (const auto typed = m_security->storePassword().text(); !typed.isEmpty())
        secrets.storePassword = typed.toStdString();
    return secrets;
}

void ConnectDialog::listProfiles()
{
    m_saved->clear();
    m_saved->addItem(tr("New connection"));
    for (const auto& profile : m_profiles)
        m_saved->addItem(profile.name);
    m_saved->setCurrentIndex(m_opened ? std::max(0, m_saved->findText(m_opened->name)) : 0);
    m_delete->setEnabled(m_saved->currentIndex() > 0);
}

void ConnectDialog::fill(const admin::Profile& profile)
{
    QStringList roots;
    for (const auto& root : profile.roots)
        roots << QString::fromStdString(root);
    m_servers->setText(QString::fromStdString(profile.servers));
    m_roots->setText(roots.join(", "));
    m_user->setText(QString::fromStdString(profile.user));
    m_adminPort->setValue(profile.adminPort);
    m_name->setText(profile.name);
    m_readOnly->setChecked(profile.readOnly);
    m_rules = profile.rules;
    m_keychain->setChecked(profile.usesKeychain);
    m_security->fill(profile.security);
    if (m_colour->findData(profile.colour) < 0 && !profile.colour.isEmpty())
        m_colour->addItem(profile.colour, profile.colour);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(profile.colour)));
}

admin::Profile ConnectDialog::typed() const
{
    const auto security = m_security->typed();
    const bool areInConfig = m_servers->text().trimmed().isEmpty() && !security.clientConfig.isEmpty();
    admin::Profile profile{.name = m_name->text().trimmed(),
                           .servers =
                               areInConfig ? "" : zk::ConnectString::parse(m_servers->text().toStdString()).text(),
                           .user = m_user->text().trimmed().toStdString(),
                           .readOnly = m_readOnly->isChecked(),
                           .rules = m_rules,
                           .colour = m_colour->currentData().toString(),
                           .security = security,
                           .usesKeychain = m_keychain->isChecked(),
                           .adminPort = static_cast<std::uint16_t>(m_adminPort->value())};
    if (profile.user.find(':') != std::string::npos)
        refuse(tr("Give the user's name alone. The password has a field of its own."));
    // A path may contain commas and spaces, but the next one starts with a slash.
    static const QRegularExpression separator(R"([,\s]+(?=/|$))");
    for (const auto& root : m_roots->text().split(separator, Qt::SkipEmptyParts))
        profile.roots.push_back(zk::cleanPath(root.toStdString()));
    return profile;
}

void ConnectDialog::attempt(const std::function<void()>& action)
{
    try {
        m_message->say({}, {});
        action();
    } catch (const admin::MissingSecret& missing) {
        const bool isUsers = missing.which == &admin::Secrets::password;
        m_tabs->setCurrentIndex(isUsers ? 0 : 1);
        (isUsers ? m_password : &m_security->storePassword())->setFocus();
        m_message->say(Banner::Tone::Note, escapeForDisplay(missing.what(), 400));
    } catch (const std::runtime_error& error) {
        m_message->say(Banner::Tone::Danger, escapeForDisplay(errorText(error).toStdString(), 400));
    }
}

} // namespace lockscope::ui
