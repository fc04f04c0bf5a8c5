#include "ui/shell/connect_dialog.h"

#include "lockscope/base/text.h"
#include "lockscope/zk/detail/path.h"
#include "ui/look/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QWidget>

namespace lockscope::ui {

ConnectDialog::ConnectDialog(Ensemble& ensemble, QWidget* parent, std::optional<admin::Profile> offered)
    : QDialog(parent), m_ensemble(ensemble), m_saved(named(new QComboBox, "profiles", tr("Saved profiles"))),
      m_readOnly(new QCheckBox(tr("Read-&only: never allow changes"))), m_message(new Banner("connectMessage"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Connect to an ensemble"));
    auto* form = new QFormLayout;
    const auto addField = [form](const QString& title, const QString& name, const QString& hint) {
        auto* edit = named(new QLineEdit, name, QString(title).remove('&'));
        edit->setPlaceholderText(hint);
        form->addRow(title, edit);
        return edit;
    };
    form->addRow(tr("&Profile"), m_saved);
    m_servers = addField(tr("&Servers"), "servers", tr("host:2181,host:2181/chroot"));
    m_roots = addField(tr("Pa&ths"), "roots", tr("/exclusive_lock, /shared_lock"));
    m_user = addField(tr("Digest &user"), "user", tr("Optional"));
    m_password =
        addField(tr("Pass&word"), "password",
                 qEnvironmentVariableIsSet(admin::passwordVariable) ? tr("From %1").arg(admin::passwordVariable)
                                                                    : tr("Never stored"));
    m_password->setEchoMode(QLineEdit::Password);
    m_name = addField(tr("Profile &name"), "name", tr("Needed only to save"));
    m_colour = named(new QComboBox, "colour", tr("Colour"));
    m_colour->addItem(tr("None"), QString());
    const QStringList colourTitles{tr("Red"), tr("Orange"), tr("Yellow"), tr("Green"), tr("Blue"), tr("Purple")};
    for (const auto& colour : admin::profileColours())
        m_colour->addItem(colourTitles.value(m_colour->count() - 1), colour);
    form->addRow(tr("Co&lour"), m_colour);
    m_readOnly->setObjectName("readOnly");
    form->addRow(QString(), m_readOnly);

    auto* save = button(tr("Sa&ve profile"), "save", [this] {
        attempt([this] {
            const auto profile = typed();
            if (profile.name.isEmpty())
                throw Error(Cause::BadArgument, tr("Give the profile a name.").toStdString());
            const auto copy = store(profile.name, profile);
            m_message->say(Banner::Tone::Good, tr("Saved in %1.").arg(admin::defaultProfilesFile()),
                           copy.isEmpty() ? QString() : tr("The file's comments are kept in %1.").arg(copy));
        });
    });
    m_delete = button(tr("&Delete"), "delete", [this] { attempt([this] { store(m_saved->currentText(), {}); }); });
    auto* connectNow = button(
        tr("Connect"), "connect",
        [this] {
            attempt([this] {
                const auto profile = typed();
                const auto password = m_password->text().isEmpty() ? qEnvironmentVariable(admin::passwordVariable)
                                                                   : m_password->text();
                if (!profile.user.empty() && password.isEmpty()) {
                    m_password->setFocus();
                    throw Error(Cause::BadArgument, tr("Enter the digest user's password.").toStdString());
                }
                m_ensemble.connectTo(profile, password);
                accept();
            });
        },
        "primary");
    connectNow->setDefault(true);
    setLayout(column(
        {form, paragraph(tr("The connection is read-only until you allow changes."), "muted"), m_message,
         Stretch(),
         row({save, m_delete, Stretch(), button(tr("Cancel"), "cancel", [this] { reject(); }), connectNow})},
        18, 12));
    setMinimumWidth(fontMetrics().height() * 34);

    connect(m_saved, &QComboBox::activated, this, [this](int index) {
        fill(index > 0 ? m_profiles[static_cast<std::size_t>(index - 1)] : admin::Profile());
        m_delete->setEnabled(index > 0);
    });
    const auto current =
        offered.value_or(ensemble.isOpen() && !ensemble.sandbox() ? ensemble.profile() : admin::Profile());
    attempt([this] { m_profiles = admin::loadProfiles(admin::defaultProfilesFile()); });
    listProfiles(current.name);
    fill(current);
    (offered ? m_password : m_servers)->setFocus();
}

void ConnectDialog::listProfiles(const QString& current)
{
    m_saved->clear();
    m_saved->addItem(tr("New connection"));
    for (const auto& profile : m_profiles)
        m_saved->addItem(profile.name);
    m_saved->setCurrentIndex(std::max(0, m_saved->findText(current)));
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
    m_password->clear();
    m_name->setText(profile.name);
    m_readOnly->setChecked(profile.readOnly);
    m_rules = profile.rules;
    if (m_colour->findData(profile.colour) < 0 && !profile.colour.isEmpty())
        m_colour->addItem(profile.colour, profile.colour);
    m_colour->setCurrentIndex(std::max(0, m_colour->findData(profile.colour)));
}

admin::Profile ConnectDialog::typed() const
{
    admin::Profile profile{.name = m_name->text().trimmed(),
                           .servers = zk::ConnectString::parse(m_servers->text().toStdString()).text(),
                           .user = m_user->text().trimmed().toStdString(),
                           .readOnly = m_readOnly->isChecked(),
                           .rules = m_rules,
                           .colour = m_colour->currentData().toString()};
    if (profile.user.find(':') != std::string::npos)
        throw Error(Cause::BadArgument,
                    tr("Give the user's name alone. The password has a field of its own.").toStdString());
    // A path may contain commas and spaces, but the next one starts with a slash.
    static const QRegularExpression separator(R"([,\s]+(?=/|$))");
    for (const auto& root : m_roots->text().split(separator, Qt::SkipEmptyParts))
        profile.roots.push_back(zk::cleanPath(root.toStdString()));
    return profile;
}

QString ConnectDialog::store(const QString& name, const std::optional<admin::Profile>& profile)
{
    // Read again, so that neither another window's profiles nor a file with a mistake in it are overwritten.
    auto profiles = admin::loadProfiles(admin::defaultProfilesFile());
    std::erase_if(profiles, [&](const auto& other) { return other.name.compare(name, Qt::CaseInsensitive) == 0; });
    if (profile)
        profiles.push_back(*profile);
    auto copy = admin::saveProfiles(admin::defaultProfilesFile(), profiles);
    m_profiles = std::move(profiles);
    listProfiles(name);
    return copy;
}

void ConnectDialog::attempt(const std::function<void()>& action)
{
    try {
        m_message->say({}, {});
        action();
    } catch (const std::runtime_error& error) {
        m_message->say(Banner::Tone::Danger, escapeForDisplay(error.what(), 400));
    }
}

} // namespace lockscope::ui
