#include "lockscope/admin/profiles.h"
#include "support/secured.h"
#include "ui/shell/connect_dialog.h"
#include "window.h"

#include <QLineEdit>
#include <QProcess>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

/// CTest runs this suite in a D-Bus session of its own, so that the user's keychain is not touched.
class ConnectTest : public QObject {
    Q_OBJECT

    static void showPage(Window& window, int page) { window.get<QTabBar>("connectPages").setCurrentIndex(page); }

    const SecuredServer m_server{"digest+tls"};

private Q_SLOTS:
    void testsConnectsAndShowsThatTheNameIsNotChecked()
    {
        Window window;
        window.click("openConnection");
        window.type("servers", m_server["address"].replace("localhost", "127.0.0.1"));
        window.type("roots", "/jobs");
        window.type("user", m_server["user"]);
        showPage(window, 1);
        window.type("tlsCa", m_server["pki.ca_pem"]);
        window.choose("sasl", "DIGEST-MD5, with the user and password");
        window.click("test");
        QVERIFY(window.textOf("connectMessage").contains("password of alice is needed"));
        window.type("password", m_server["password"]);
        window.click("test");
        EVENTUALLY(window.textOf("connectMessage").contains("✗ TLS") &&
                   window.textOf("connectMessage").contains("wrong host"));
        showPage(window, 1);
        window.click("tlsSkipHostCheck");
        window.click("test");
        EVENTUALLY(window.textOf("connectMessage").endsWith("✓ Permission to read"));
        window.click("connect");
        EVENTUALLY(window.textOf("connectionState").endsWith("Connected"));
        QCOMPARE(window.textOf("security"), "⚠ TLS, name not checked, SASL");
    }

    void keepsPasswordsInTheKeychainAndAsksForThoseThatItLacks()
    {
        if (!qEnvironmentVariableIsSet("LOCKSCOPE_PRIVATE_BUS"))
            QSKIP("Run this through ctest, which gives it a keychain of its own.");
        const ChildProcess keyring(
            R"(printf x | gnome-keyring-daemon --foreground --unlock --components=secrets & read -r _; kill 0)",
            {});
        EVENTUALLY(
            QProcess::execute("sh", {"-c", "dbus-send --session --print-reply --dest=org.freedesktop.DBus / "
                                           "org.freedesktop.DBus.ListNames | grep -q freedesktop.secrets"}) == 0);
        const admin::Profile profile{.name = "Prod",
                                     .servers = m_server.address(),
                                     .roots = {"/jobs"},
                                     .user = "alice",
                                     .security = {.tlsCa = m_server["pki.trust_pkcs12"], .sasl = "digest"},
                                     .usesKeychain = true};
        Window window;
        const auto offer = [&] {
            (new ui::ConnectDialog(window.workspace().ensemble(), &window, profile))->open();
        };
        offer();
        EVENTUALLY(window.textOf("connectMessage").contains("password of alice is needed"));
        window.type("password", m_server["password"]);
        window.click("connect");
        QVERIFY(window.textOf("connectMessage").contains("needs a password"));
        window.type("storePassword", m_server["pki.password"]);
        window.click("save");
        window.click("cancel");
        const auto saved = contentOf(admin::defaultProfilesFile());
        QVERIFY(!saved.contains(m_server["password"].toUtf8()) &&
                !saved.contains(m_server["pki.password"].toUtf8()));
        QVERIFY(admin::profileNamed("Prod") == profile);

        offer();
        EVENTUALLY(window.textOf("connectionState").endsWith("Connected"));
    }
};

LOCKSCOPE_SUITE(ConnectTest)
#include "connect_test.moc"
