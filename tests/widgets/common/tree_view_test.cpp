#include "core/models/event_model.h"
#include "core/models/field_model.h"
#include "core/station/built_in_families.h"
#include "tests/support/rig_session.h"
#include "tests/support/test.h"
#include "widgets/common/theme.h"
#include "widgets/common/tree_view.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>

#include <ranges>

namespace binnacle::test {

class TreeViewTest : public QObject {
    Q_OBJECT

    struct Vehicle {
        const Family &family = *valueOf(builtInFamilies().find(u"mavlink"_s));
        Rig rig{family, u"mavlink+sim:?model=px4"_s};
        RigSession session{family, rig};
    };

private slots:
    void everyEventIsARowAndSortsByItsTime()
    {
        Vehicle vehicle;
        vehicle.rig.forget();
        for (int i = 100'000; i > 0; --i)
            vehicle.rig.results.events.push_back(Event::verbatim(vehicle.rig.now() - i * 1s, {}, QString::number(i)));
        vehicle.session.setStartTime(vehicle.rig.now() - 100'000s);
        vehicle.session.sync();
        EventModel model;
        TreeView view({}, &model, {});
        model.follow(vehicle.session);
        QCOMPARE(view.model()->rowCount(), 100'000);
        // As text, "9:59:59" would come first.
        view.sortByColumn(EventModel::TimeColumn, Qt::DescendingOrder);
        QCOMPARE(view.model()->index(0, EventModel::TimeColumn).data(), u"27:46:39"_s);
    }

    void aColumnThatFitsItsContentsShowsItsWholeHeading()
    {
        theme::apply(theme::Mode::Light);
        QStandardItemModel model(1, 1);
        model.setHorizontalHeaderLabels({u"Mean"_s});
        TreeView view({}, &model, {});
        view.setSortingEnabled(false);
        view.show();
        const auto inkedPixelCount = [&view] {
            const QImage heading = view.header()->grab().toImage();
            int count = 0;
            for (int y = 0; y < heading.height(); ++y) {
                for (int x = 0; x < heading.width(); ++x)
                    count += int(heading.pixel(x, y) != heading.pixel(0, y) && x < view.columnWidth(0));
            }
            return count;
        };
        view.setColumnWidth(0, 150);
        const int wholeCount = inkedPixelCount();
        QCOMPARE_GT(wholeCount, 50);
        view.resizeColumnToContents(0);
        QCOMPARE_LT(view.columnWidth(0), 100);
        QCOMPARE(inkedPixelCount(), wholeCount);
    }

    void eventsPastThePlayheadAreListedAndFiltered()
    {
        Vehicle vehicle;
        EventModel model;
        const QAbstractItemModelTester tester(&model);
        vehicle.session.sync(60s);
        model.follow(vehicle.session);
        const int count = model.rowCount();
        QCOMPARE(count, std::ssize(vehicle.session.events()));
        QVERIFY(count > 3);
        const Timestamp later = vehicle.rig.now() + 1h;
        const std::vector bookmarks{EventModel::bookmarkEvent(later + 1s, u"mine"_s)};
        model.follow(vehicle.session, bookmarks);
        vehicle.rig.results.events.push_back(Event::verbatim(later, Event::Severity::Fault, u"ahead"_s));
        vehicle.session.sync();
        model.follow(vehicle.session, bookmarks);
        QCOMPARE(model.rowCount(), count + 2);
        QCOMPARE(model.rows()[count].text(), u"ahead"_s);

        model.setFilter(EventModel::Filter::Faults);
        model.follow(vehicle.session, bookmarks);
        QCOMPARE(model.rowCount(),
                 std::ranges::count(vehicle.session.events(), Event::Severity::Fault, &Event::severity));
        model.setFilter(EventModel::Filter::Bookmarks);
        model.follow(vehicle.session, bookmarks);
        QCOMPARE(model.rowCount(), 1);
        model.follow(vehicle.session);
        QCOMPARE(model.rowCount(), 0);
    }

    void aChosenFieldOutlivesAFilterThatHidesIt()
    {
        Vehicle vehicle;
        vehicle.session.sync(5s);
        FieldModel model;
        TreeView view({}, &model, {});
        view.openNewRowsTo(-1, 0);
        const std::unique_ptr<QLineEdit> filter(view.makeFilterField({}));
        model.follow(vehicle.session);
        filter->setText(u"sys_status VOLTAGE"_s);
        QCOMPARE(view.chosenText().count(u'\n'), 2);
        view.setCurrentIndex(view.indexBelow(view.model()->index(0, 0)));

        for (const QString &text : {u"volt"_s, u"yaw"_s, QString()}) {
            filter->setText(text);
            vehicle.session.sync(1s);
            model.follow(vehicle.session);
            QCOMPARE(view.selectionModel()->hasSelection(), text != u"yaw");
        }
        QCOMPARE(view.currentIndex().data(FieldRole).value<FieldReference>().label(), u"SYS_STATUS.voltage_battery"_s);
        VERIFY_CONTAINS(view.chosenText(), u"voltage_battery\t");
    }

    void fieldsSortByTheirValues()
    {
        Vehicle vehicle;
        vehicle.session.sync(5s);
        FieldModel model;
        TreeView view({}, &model, {});
        view.openNewRowsTo(-1, 0);
        const std::unique_ptr<QLineEdit> filter(view.makeFilterField({}));
        model.follow(vehicle.session);
        filter->setText(u"SYS_STATUS"_s);
        view.sortByColumn(FieldModel::ValueColumn, Qt::AscendingOrder);
        const QModelIndex topic = view.model()->index(0, 0);
        std::vector<double> values(view.model()->rowCount(topic));
        for (int row = 0; row < std::ssize(values); ++row)
            values[row] = view.model()->index(row, FieldModel::ValueColumn, topic).data(SortRole).toDouble();
        QVERIFY(values.size() > 10 && values.front() < values.back() && std::ranges::is_sorted(values));
    }
};

BINNACLE_TEST(TreeViewTest)

} // namespace binnacle::test

#include "tree_view_test.moc"
