#include "core/models/tree_model.h"
#include "core/station/built_in_families.h"
#include "core/station/device_list_model.h"
#include "tests/support/program.h"

#include <QAbstractItemModelTester>

#include <random>

namespace binnacle::test {

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeFollowsAnyChangeOfItsRows()
    {
        TreeModel model({u"Name"_s});
        const QAbstractItemModelTester tester(&model);
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            QStringList names = u"a b c d e f g h"_s.split(u' ');
            std::ranges::shuffle(names, random);
            names.resize(qsizetype(random() % 9));
            std::vector<TreeRow> rows;
            for (const QString &name : names)
                rows.push_back({.key = name, .cells = {name}, .children = [name] {
                                    return std::vector<TreeRow>{{name, {name}}};
                                }});
            model.setRows(rows);
            QStringList shown;
            for (int row = 0; row < model.rowCount(); ++row)
                shown << model.index(row, 0).data().toString();
            QCOMPARE(shown, names);
        }
    }

    void aSilentRobotIsNeverCalledConnected()
    {
        Station station(builtInFamilies());
        DeviceListModel model(station);
        const QAbstractItemModelTester tester(&model);
        VERIFY_OK(station.connectTo(u"roomba+sim:?fault=silent"_s));
        VERIFY_OK(station.connectTo(u"roomba+sim:?ready=1"_s));
        const auto healthOf = [&model](int row) {
            return DeviceListModel::Health(model.index(row).data(DeviceListModel::HealthRole).toInt());
        };
        QTRY_COMPARE_WITH_TIMEOUT(healthOf(1), DeviceListModel::Health::Good, patienceMs);
        QCOMPARE(model.index(1).data(), u"roomba-2"_s);
        QTRY_COMPARE(model.index(0).data(DeviceListModel::StatusRole), u"Waiting for the robot"_s);
        VERIFY_CONTAINS(model.index(0).data(DeviceListModel::AdviceRole).toString(), u"baud"_s);
        station.fleet().disconnectAll();
        QCOMPARE(model.rowCount(), 0);
    }
};

BINNACLE_TEST(ModelTest)

} // namespace binnacle::test

#include "model_test.moc"
