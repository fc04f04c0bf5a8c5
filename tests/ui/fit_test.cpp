#include "lockscope/sim/scenario_file.h"
#include "ui/shell/language.h"
#include "ui/views/row_view.h"
#include "window.h"

#include <QAction>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTabBar>

using namespace lockscope;
using namespace lockscope::testing;

/// Walks the pages on a busy sandbox, and looks for text that does not fit its place.
class FitTest : public QObject {
    Q_OBJECT

    /// Names and paths can have any length, so they may be shortened.
    static bool isName(const QString& text) { return text.contains('/') || text.contains("payments-worker"); }

    static QStringList clippedCells(const QTableView& table)
    {
        QStringList clipped;
        const auto* model = table.model();
        for (int column = 0; column < model->columnCount(); ++column) {
            for (int row = 0; row < std::min(model->rowCount(), 3) && !table.isColumnHidden(column); ++row) {
                const auto text = model->index(row, column).data().toString();
                static const QRegularExpression figure("^[≤≥ ]*\\d[\\d:.,–% ]*\\w{0,3}$");
                if (figure.match(text).hasMatch() &&
                    table.fontMetrics().horizontalAdvance(text) + 6 > table.columnWidth(column))
                    clipped << text;
            }
        }
        return clipped;
    }

    static QStringList clippedIn(const QWidget& window)
    {
        QStringList clipped;
        for (const auto* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            const auto* label = qobject_cast<const QLabel*>(widget);
            if (label && !label->wordWrap() && !isName(label->text()) &&
                label->fontMetrics().horizontalAdvance(label->text()) > label->width())
                clipped << label->text();
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
                button && button->fontMetrics().horizontalAdvance(button->text()) + 4 > button->width())
                clipped << button->text();
            if (const auto* tabs = qobject_cast<const QTabBar*>(widget);
                tabs && tabs->tabRect(tabs->count() - 1).right() > tabs->width())
                clipped << tabs->tabText(tabs->count() - 1);
            if (const auto* table = qobject_cast<const QTableView*>(widget))
                clipped << clippedCells(*table);
        }
        return clipped;
    }

    /// Visits each tab of each bar, beginning with the bar at `depth`, which may bring more bars into view.
    void visitTabs(Window& window, const QStringList& bars, QStringList& clipped)
    {
        auto* tabs = bars.isEmpty() ? nullptr : window.find<QTabBar>(bars.first());
        if (bars.isEmpty()) {
            // Columns take a moment to widen.
            eventually([&] { return clippedIn(window).isEmpty(); }, 2s);
            clipped << clippedIn(window);
        } else if (!tabs) {
            visitTabs(window, bars.sliced(1), clipped);
        }
        for (int tab = 0; tabs && tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            visitTabs(window, bars.sliced(1), clipped);
        }
    }

private Q_SLOTS:
    void cleanupTestCase() { ui::chooseLanguage("en"); }

    void everyTabStopShowsItsFocus_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<int>("stage");
        QTest::newRow("Simulate") << int{Window::Simulate} << 0;
        for (const int stage : {0, 1, 2})
            QTest::addRow("Learn, stage %d", stage) << int{Window::Learn} << stage;
    }
    void everyTabStopShowsItsFocus()
    {
        QFETCH(int, page);
        QFETCH(int, stage);
        Window window;
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.showPage(static_cast<Window::Page>(page));
        if (stage > 0)
            window.get<QTabBar>("stages").setCurrentIndex(stage);
        QStringList unmarked;
        QSet<QWidget*> visited;
        for (QTest::keyClick(&window, Qt::Key_Tab); !visited.contains(window.focusWidget());
             QTest::keyClick(window.focusWidget(), Qt::Key_Tab)) {
            auto* stop = window.focusWidget();
            visited << stop;
            QCoreApplication::processEvents();
            const auto focused = window.grab().toImage();
            stop->clearFocus();
            if (window.grab().toImage() == focused)
                unmarked << stop->metaObject()->className() + (' ' + stop->objectName());
            stop->setFocus();
        }
        QVERIFY(visited.size() > 5);
        QVERIFY2(unmarked.isEmpty(), qPrintable(unmarked.join(" | ")));
    }

    void noLabelOrNumberIsClipped_data()
    {
        QTest::addColumn<QString>("language");
        for (const auto* language : {"en", "es", "zh_CN"})
            QTest::newRow(language) << language;
    }
    void noLabelOrNumberIsClipped()
    {
        QFETCH(QString, language);
        ui::chooseLanguage(language);
        Window window;
        window.workspace().ensemble().setLongHold(1s);
        window.startDemo();
        auto scenario = sim::loadScenario("stuck-holder");
        scenario.groups.front().label = "payments-worker-eu";
        auto busy = scenario.groups.front();
        busy.paths = {"/locks/payments/settlement-account"};
        busy.clients = busy.shards = 20;
        busy.stuck = 0;
        busy.label = "payments-worker-us";
        scenario.groups.push_back(busy);
        window.lab().start(scenario);
        EVENTUALLY(!window.workspace().snapshot()->problems.empty());
        QStringList clipped;
        for (const auto size : {QSize(1366, 768), QSize(1440, 900)}) {
            // The desktop's panel and the window's frame take their share.
            window.resize(size - QSize(0, 60));
            visitTabs(window, {"pages", "views", "runTabs", "historyTabs", "viewTabs", "codeTabs"}, clipped);
            QCOMPARE(window.size(), size - QSize(0, 60));
        }
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(" | ")));
    }
};

LOCKSCOPE_SUITE(FitTest)
#include "fit_test.moc"
