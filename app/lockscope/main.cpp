#include "ssh_question.h"

#include "lockscope/base/json_file.h"
#include "lockscope/base/text.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/state/jobs/background.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QObject>
#include <QSocketNotifier>
#include <QString>

#include <csignal>
#include <cstdio>
#include <sys/signalfd.h>

using namespace lockscope;

namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(lockscope)
};

constexpr int usageError = 64;
constexpr int badFile = 65;

int failWith(int code, const QString& message)
{
    std::fprintf(stderr, "lockscope: %s\n", qUtf8Printable(escapeForDisplay(message.toStdString())));
    return code;
}

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        Text::tr("Monitor and simulator for ZooKeeper locks. With no server it starts a sandbox."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"server", Text::tr("HOST[:PORT][,...][/chroot]"), "servers"},
                       {"profile", Text::tr("A saved profile."), "name"},
                       {"rules", Text::tr("Your own dialects, and rules for paths."), "file"},
                       {"open",
                        Text::tr("A server's data folder, a recording, a lesson, a script, a counterexample "
                                 "from lockctl explore, or a verdict from lockctl trial."),
                        "file"}});
    parser.addOption({"user", Text::tr("The digest or SASL user."), "name"});
    parser.addOption({"admin-port", Text::tr("AdminServer's port") + '.', "number"});
    for (const auto& setting : admin::securitySettings())
        parser.addOption({setting.flag, setting.help + '.', QString(setting.valueName).toLower()});
    parser.addPositionalArgument("PATH", Text::tr("Paths to watch."), "[PATH...]");
}

/// Throws Error or FileError.
void start(ui::MainWindow& window, const QCommandLineParser& parser)
{
    std::optional<admin::Profile> saved;
    if (parser.isSet("profile"))
        saved = admin::profileNamed(parser.value("profile"));
    auto profile = saved.value_or(admin::Profile());
    if (parser.isSet("server"))
        profile.servers = parser.value("server").toStdString();
    if (parser.isSet("user"))
        profile.user = parser.value("user").trimmed().toStdString();
    for (const auto& setting : admin::securitySettings()) {
        if (setting.isOn)
            profile.security.*setting.isOn |= parser.isSet(setting.flag);
        else if (parser.isSet(setting.flag))
            setting.takeFromFlag(profile.security, parser.value(setting.flag));
    }
    if (parser.isSet("admin-port")) {
        profile.adminPort = parser.value("admin-port").toUShort();
        if (profile.adminPort == 0)
            refuse(Text::tr("--admin-port needs a number from 1 to 65535."));
    }
    if (parser.isSet("rules"))
        profile.rules.add(analysis::Rules::load(parser.value("rules")));
    if (!parser.positionalArguments().isEmpty())
        profile.roots.clear();
    for (const auto& path : parser.positionalArguments())
        profile.roots.push_back(path.toStdString());

    auto& ensemble = window.workspace().ensemble();
    try {
        if (parser.isSet("server") || parser.isSet("profile") || parser.isSet("client-config"))
            ensemble.connectTo(profile, admin::Secrets::fromEnvironment(), saved);
        else if (!parser.isSet("open"))
            window.startDemo(profile.roots);
    } catch (const admin::MissingSecret&) {
        (new ui::ConnectDialog(ensemble, &window, profile))->open();
    }
    if (parser.isSet("open"))
        window.openFile(parser.value("open"));
}

/// Ctrl-C and its kin close the window, which ends the clients' sessions and any recording properly.
Descriptor interruptions()
{
    sigset_t numbers;
    sigemptyset(&numbers);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&numbers, number);
    pthread_sigmask(SIG_BLOCK, &numbers, nullptr);
    return Descriptor(signalfd(-1, &numbers, SFD_CLOEXEC));
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("lockscope");
    QCoreApplication::setApplicationName("lockscope");
    QCoreApplication::setApplicationVersion(LOCKSCOPE_VERSION);
    QGuiApplication::setDesktopFileName("lockscope");
    if (isStartedBySsh()) {
        // The question comes from ssh and partly from the server, so Qt must not take it for an option.
        int ownName = 1;
        const QApplication application(ownName, argv);
        ui::installChosenLanguage();
        return askForSsh(argc > 1 ? argv[1] : "");
    }
    const auto interruption = interruptions();
    // Help and the version need no display.
    const QStringList words(argv + 1, argv + argc);
    if (words.contains("--help") || words.contains("-h") || words.contains("--version") || words.contains("-v"))
        qputenv("QT_QPA_PLATFORM", "minimal");
    const QApplication application(argc, argv);

    installTranslations();
    ui::installChosenLanguage();

    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QApplication::arguments()))
        return failWith(usageError, parser.errorText());
    parser.process(application);

    const auto waitForServers = qScopeGuard([] { ui::backgroundPool().waitForDone(); });
    ui::MainWindow window;
    QSocketNotifier interrupted(interruption.get(), QSocketNotifier::Read);
    QObject::connect(&interrupted, &QSocketNotifier::activated, &window, [&] {
        QApplication::closeAllWindows();
        QApplication::exit();
    });
    try {
        start(window, parser);
    } catch (const Error& error) {
        return failWith(error.cause() == Cause::BadCredentialFile ? badFile : usageError, error.what());
    } catch (const FileError& error) {
        return failWith(badFile, error.what());
    }
    window.show();
    return QApplication::exec();
}
