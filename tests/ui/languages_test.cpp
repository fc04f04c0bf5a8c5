#include "window.h"

#include "lockscope/base/text.h"
#include "lockscope/sim/scenario_file.h"
#include "support/program.h"
#include "ui/shell/language.h"

#include <QAction>
#include <QComboBox>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QXmlStreamReader>

using namespace lockscope;
using namespace lockscope::testing;

class LanguagesTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersIn(const QString& text)
    {
        static const QRegularExpression placeholder("%L?(?:\\d|n)|%[vm]\\b|\\{[a-zA-Z]+\\}|\\(\\*\\.[^)]*\\)");
        QStringList found;
        for (const auto& match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static void addLanguageRows()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("term");
        QTest::newRow("es") << "es"
                            << "nodo efímero";
        QTest::newRow("zh_CN") << "zh_CN"
                               << "羊群效应";
    }

private Q_SLOTS:
    void cleanup() { ui::chooseLanguage("en"); }

    /// That the files have every text of the code is checked by `scripts/translations --check`.
    void everyTextIsTranslatedWithItsPlaceholders_data() { addLanguageRows(); }
    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QFETCH(QString, code);
        QFETCH(QString, term);
        const auto content = contentOf(testFile("../resources/translations/lockscope_" + code + ".ts"));
        QVERIFY(content.contains(term.toUtf8()));
        QXmlStreamReader reader(content);
        QString source;
        bool hasForms = false;
        int translations = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (reader.name() == u"message") {
                hasForms = reader.attributes().hasAttribute("numerus");
            } else if (reader.name() == u"source") {
                source = reader.readElementText();
            } else if (reader.name() == (hasForms ? QString("numerusform") : QString("translation"))) {
                const auto translation = reader.readElementText();
                QVERIFY2(!translation.isEmpty() && placeholdersIn(translation) == placeholdersIn(source),
                         qPrintable(source));
                ++translations;
            }
        }
        QVERIFY(!reader.hasError() && translations > 1000);
    }

    void switchesAtOnceAndFitsEveryPageOnASmallScreen_data() { addLanguageRows(); }
    void switchesAtOnceAndFitsEveryPageOnASmallScreen()
    {
        QFETCH(QString, code);
        Window window;
        window.resize(1280, 680);
        const auto path = freshPath();
        create(path + "/h-W-", {}, zk::CreateMode::PersistentSequential);
        window.watch(path);
        const auto texts = [&] {
            window.showPage(Window::Monitor);
            QStringList shown{window.textOf("connectionState"),
                              window.workspace().navigation().selection().lock->kindText()};
            window.showPage(Window::Learn);
            return shown << window.textOf("briefing") << window.menuBar()->actions().first()->text();
        };
        const auto english = texts();
        const auto menus = window.menuBar()->actions().size();
        window.findChild<QAction*>("language-" + code)->trigger();
        EVENTUALLY(window.get<QTabBar>("pages").tabText(2) != "Learn");
        const auto translated = texts();
        for (qsizetype i = 0; i < english.size(); ++i)
            QVERIFY2(!translated[i].isEmpty() && translated[i] != english[i], qPrintable(english[i]));
        QCOMPARE(window.menuBar()->actions().size(), menus);
        QVERIFY(window.workspace().isLive());
        for (const auto shown : {Window::Monitor, Window::Simulate, Window::Learn}) {
            window.showPage(shown);
            // A page knows its size only when it has been laid out.
            QCoreApplication::processEvents();
            const auto* page = window.centralWidget();

            EVENTUALLY(page->isVisible() && page->minimumSizeHint().width() <= 1280 &&
                       page->minimumSizeHint().height() <= 630);
            QCOMPARE(window.size(), QSize(1280, 680));
        }
    }

    void aFilterThatStaysInForceStaysInView()
    {
        Window window;
        window.type("filter", "billing");
        window.findChild<QAction*>("language-es")->trigger();
        EVENTUALLY(window.get<QTabBar>("pages").tabText(2) != "Learn");
        QCOMPARE(window.workspace().navigation().filter(), "billing");
        QCOMPARE(window.textOf("filter"), "billing");
    }

    void scenariosAndRecipesHaveTitles()
    {
        ui::chooseLanguage("zh_CN");
        Window window;
        window.showPage(Window::Simulate);
        window.choose("scenario", "羊群效应 (herd)");
        QCOMPARE(window.textOf("path"), "/exclusive_lock");
        QCOMPARE(window.get<QComboBox>("recipe").currentText(), "排他锁 (exclusive)");
        for (const auto& name : sim::recipeChoices() + sim::builtInScenarios())
            QVERIFY2(builtInTitle(name) != name, qPrintable(name));
    }

    void comparedRunsHaveTheTitlesOfTheirRecipes()
    {
        ui::chooseLanguage("zh_CN");
        Window window;
        window.showPage(Window::Simulate);
        window.choose("scenario", "羊群效应 (herd)");
        window.type("clients", "2");
        window.click("start");
        window.get<QTabBar>("runTabs").setCurrentIndex(1);
        EVENTUALLY(window.textOf("runsKey") == "#1 排他锁 (exclusive)");
        QCOMPARE(window.columnOf("comparison", 1).mid(0, 2),
                 (QStringList{"羊群效应 (herd)", "排他锁 (exclusive)"}));
    }

    void runsInTwoLanguagesDifferOnlyInWhatDiffers()
    {
        Window window;
        window.startDemo();
        EVENTUALLY(window.lab().isRunning() && !window.lab().runs().empty());
        const auto english = window.lab().runs().back();
        ui::chooseLanguage("es");
        QCOMPARE(sim::labelsOf({english, window.lab().simulation()->figures()}).first().count(','), 1);
    }

    void theCauseOfAnErrorOfTheLibraryIsTranslated()
    {
        const Error error(Cause::Untrusted, "It has an expired certificate.");
        QCOMPARE(errorText(error), error.what());
        ui::chooseLanguage("es");
        QCOMPARE(errorText(error),
                 "El certificado o la clave del servidor no es de confianza. It has an expired certificate.");

        Window window;
        window.click("openConnection");
        window.type("servers", text(server()->connectString() + "/no-such-chroot"));
        window.click("connect");
        EVENTUALLY(window.textOf("connectionTrouble").contains("El chroot no existe en el servidor."));
    }

    void lockctlStaysEnglish()
    {
        QVERIFY(Lockctl({"status", "--help"}, {}, {{"LANG", "es_ES.UTF-8"}, {"LANGUAGE", "es"}})
                    .output()
                    .contains("List who holds"));
    }
};

LOCKSCOPE_SUITE(LanguagesTest)
#include "languages_test.moc"
