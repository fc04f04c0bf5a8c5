#include "lockscope/analysis/problems/findings.h"
#include "lockscope/analysis/turns/tracker.h"
#include "support/testing.h"
#include "ui/look/theme.h"
#include "ui/monitor/lock_tree_model.h"
#include "ui/simulate/plots.h"
#include "ui/views/row_model.h"
#include "ui/views/row_view.h"
#include "ui/views/timeline_view.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QBarCategoryAxis>
#include <QPersistentModelIndex>
#include <QVariant>

#include <random>
#include <set>

using namespace lockscope;
using namespace lockscope::testing;

using namespace lockscope::ui;
using Kind = analysis::Activity::Kind;

namespace {

QStringList printed(const QAbstractItemModel& model, const QModelIndex& parent = {})
{
    QStringList lines;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        lines << model.index(row, 0, parent).data().toString() + ' ' +
                     model.index(row, 1, parent).data().toString();
        for (const auto& line : printed(model, model.index(row, 0, parent)))
            lines << ' ' + line;
    }
    return lines;
}

analysis::SnapshotPointer snapshotOf(const std::set<std::string>& paths)
{
    analysis::Tracker tracker;
    for (const auto& path : paths) {
        const auto holder =
            std::make_shared<const analysis::Node>(path + "/lock", "", zk::Stat{.ephemeralOwner = 1});
        tracker.tree.put(tracker.tree.open(path), holder);
    }
    tracker.commit(now(), false);
    auto snapshot = std::make_shared<analysis::Snapshot>(tracker.snapshot(now()));
    assess(*snapshot, analysis::defaultLongHold);
    return snapshot;
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aColumnOfFiguresGrowsToFitThem()
    {
        ui::RowView table({{"Lock", 0}, {"Held", 4}});
        table.show();
        table.setRowCount(
            1, [](std::size_t, int, int role) { return role == Qt::DisplayRole ? "13:20–14:32" : QVariant(); });
        EVENTUALLY(table.columnWidth(1) > table.fontMetrics().horizontalAdvance("13:20–14:32"));
    }

    void eitherEnterKeyPicksTheRow()
    {
        ui::RowView table({{"Lock", 0}});
        table.setRows(
            {1}, [](std::size_t, int, int) { return QVariant(); }, 0);
        int picks = 0;
        connect(&table, &ui::RowView::picked, this, [&] { ++picks; });
        QTest::keyClick(&table, Qt::Key_Return);
        QTest::keyClick(&table, Qt::Key_Enter);
        QCOMPARE(picks, 2);
    }

    void rowsFollowAnyChangeAndKeepTheirIdentity()
    {
        RowModel model({"key"}, nullptr);
        const QAbstractItemModelTester tester(&model);
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<quint64> keys;
            for (quint64 key = 0; key < 20; ++key)
                if (key == 10 || random() % 3 != 0)
                    keys.push_back(key);
            const auto middle = model.match(model.index(0, 0), Qt::DisplayRole, 10, 1, Qt::MatchExactly);
            const QPersistentModelIndex kept = middle.value(0);
            if (round % 10 == 8)
                std::ranges::shuffle(keys, random);
            model.setRows(keys, [keys](std::size_t row, int, int role) {
                return role == Qt::DisplayRole ? keys[row] : QVariant();
            });
            QCOMPARE(model.rowCount(), std::ssize(keys));
            for (int row = 0; row < model.rowCount(); ++row)
                QCOMPARE(model.index(row, 0).data(), keys[static_cast<std::size_t>(row)]);
            if (round > 0 && round % 10 < 8)
                QCOMPARE(kept.data(), 10);
        }
    }

    void treeFollowsAnyChange()
    {
        const std::vector<std::string> roots{"/jobs", "/x/y"};
        LockTreeModel model;
        const QAbstractItemModelTester tester(&model);
        model.show(snapshotOf({"/jobs/a/deep", "/jobs/b"}), roots);
        EVENTUALLY(model.isCaughtUp());
        QCOMPARE(printed(model), (QStringList{"/jobs 2", " a 1", "  deep 1", " b 1", "/x/y –"}));
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            std::set<std::string> paths;
            for (const auto* path :
                 {"/jobs", "/jobs/a", "/jobs/a-b", "/jobs/a/deep", "/jobs/b", "/x/y", "/x/y/z/z"})
                if (random() % 2 == 0)
                    paths.insert(path);
            LockTreeModel fresh;
            fresh.show(snapshotOf(paths), roots);
            model.show(snapshotOf(paths), roots);
            EVENTUALLY(model.isCaughtUp() && fresh.isCaughtUp());
            QCOMPARE(printed(model), printed(fresh));
        }
    }

    void zoomKeepsTheTimeUnderThePointer()
    {
        TimeScale scale{1000s, 100s, 50, 1000};
        QCOMPARE(scale.timeAt(300), 925s);
        scale.zoom(4, 300);
        QCOMPARE(scale.span, 25s);
        QCOMPARE(scale.timeAt(300), 925s);
        QCOMPARE(scale.xOf(analysis::Span::open), 1050);
    }

    void timelineNamesWhoBlockedWhomAndReportsClicks()
    {
        const auto timeline = std::make_shared<analysis::Timeline>(true);
        timeline->add({100s, Kind::Write, "/lock", "ann", 1, 7});
        timeline->add({110s, Kind::Wait, "/lock", "bob", 2});
        timeline->add({.at = 120s, .kind = Kind::Mark, .lock = "/lock", .client = "ann", .text = "Crash"});
        timeline->add({130s, Kind::End, "/lock", "ann", 1});
        timeline->add({130s, Kind::Read, "/lock", "bob", 2, 8});
        TimelineView view;
        view.setTimeline(timeline, "/lock");
        view.setPresent(150s);
        view.grab();
        const auto at = [&](Time time, int row) { return QPointF(view.scale().xOf(time), view.middleOfRow(row)); };
        QCOMPARE(view.describeAt(at(115s, 1)), "bob waited for 20 s\nBlocked by ann");
        QVERIFY(view.describeAt(at(120s, 0)).endsWith("Crash"));
        qint64 token = 0;
        connect(&view, &TimelineView::picked, [&](const auto&, const auto&, qint64 picked) { token = picked; });
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at(140s, 1).toPoint());
        QCOMPARE(token, 8);

        QTest::keyClick(&view, Qt::Key_Left);
        view.grab();
        QVERIFY(view.scale().end < 150s);
        QTest::keyClick(&view, Qt::Key_End);
        view.grab();
        QCOMPARE(view.scale().end, 150s);
    }

    void aBarsLabelLosesItsNamesEndAndNeverItsValue()
    {
        Plot plot("bars", "Bars");
        plot.resize(1400, 200);
        plot.show();
        plot.showBars("Wait", {{"#1 read-write, 50 clients, hold 400ms–1500ms", {{.y = 3265}}}});
        const auto label = [&] {
            return static_cast<QBarCategoryAxis*>(plot.chart()->axes(Qt::Vertical).first())->at(0);
        };
        QCOMPARE(label(), "#1 read-write, 50 clients, hold 400ms–1500ms: 3265");
        plot.resize(360, 200);
        EVENTUALLY(label() == "#1 read-write: 3265");
    }

    void aPlotIsWholeAsSoonAsItHasNewValues()
    {
        Plot plot("lines", "Lines");
        plot.resize(400, 250);
        plot.show();
        for (const double last : {3, 40}) {
            plot.showLines({"Time"}, {"Clients"}, {{"Waits", {{0, 1}, {1, last}}}});
            const auto atOnce = plot.grab().toImage();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCoreApplication::processEvents();
            QVERIFY(plot.grab().toImage() == atOnce);
        }
    }

    void aPauseIsNotDrawnAsAFault()
    {
        const auto hasFaultsColour = [](Kind kind) {
            const auto timeline = std::make_shared<analysis::Timeline>(true);
            timeline->add({100s, Kind::Write, "/lock", "ann", 1, 7});
            timeline->add({.at = 140s, .kind = kind, .text = "Something"});
            TimelineView view;
            view.setTimeline(timeline, "/lock");
            view.setPresent(150s);
            const auto image = view.viewport()->grab().toImage();
            return image.pixelColor(static_cast<int>(view.scale().xOf(140s)), image.height() / 2) ==
                   colours().danger;
        };
        QVERIFY(hasFaultsColour(Kind::Mark));
        QVERIFY(!hasFaultsColour(Kind::Pace));
    }
};

LOCKSCOPE_SUITE(ViewsTest)
#include "views_test.moc"
