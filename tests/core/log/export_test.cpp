#include "core/log/export/export_target.h"
#include "core/station/built_in_families.h"
#include "tests/support/demo_run.h"
#include "tests/support/scratch.h"

#include <QImage>
#include <QJsonObject>

namespace binnacle::test {

class ExportTest : public QObject {
    Q_OBJECT

    Scratch m_source;
    std::shared_ptr<Log> m_log;

    static QByteArrayList linesOf(const QString &path) { return toByteArray(fileContent(path)).trimmed().split('\n'); }

private slots:
    void initTestCase()
    {
        m_log = valueOf(Log::open(m_source.write(DemoRun(builtInFamilies(), 3).record(8s)), builtInFamilies()));
    }

    void twoRangesAddUpToTheWhole()
    {
        const Scratch scratch;
        const auto exported = [&](Duration from, std::optional<Duration> to) {
            valueOf(exportLog(m_log, {ExportFormat::JsonLines, {}, from, to, scratch.path(u"out"_s)}));
            return linesOf(scratch.path(u"out"_s));
        };
        QByteArrayList whole = exported(0s, {});
        QByteArrayList parts = exported(0s, 5s) + exported(5s + 1us, {});
        std::ranges::sort(whole);
        std::ranges::sort(parts);
        QVERIFY(whole.size() > 300);
        QCOMPARE(parts, whole);
    }

    void aTableHasAColumnForEveryFieldOfItsTopic()
    {
        const Scratch scratch;
        valueOf(exportLog(m_log, {.format = ExportFormat::Csv, .path = scratch.path(u"tables"_s)}));
        QCOMPARE(scratch.names(), QStringList{u"tables"_s});
        const QByteArrayList sensors = linesOf(scratch.path(u"tables/sensors.csv"_s));
        QVERIFY(sensors[0].startsWith("time_us,") && sensors[0].contains(",bump_left,")
                && sensors[0].contains(",voltage_mv,"));
        for (const QByteArray &row : sensors)
            QCOMPARE(row.count(','), sensors[0].count(','));
        const QByteArrayList battery = linesOf(scratch.path(u"tables/BATTERY_STATUS.csv"_s));
        QVERIFY(battery[0].contains(",voltages[0],voltages[1],"));
        QCOMPARE(battery[1].count(','), battery[0].count(','));
    }

    void videoFramesBecomePictures()
    {
        const Scratch scratch;
        const ExportReport report =
            valueOf(exportLog(m_log, {.format = ExportFormat::Jpeg, .path = scratch.path(u"frames"_s)}));
        const QStringList names = scratch.names(u"frames"_s);
        QVERIFY(report.count > 10);
        QCOMPARE(std::uint64_t(names.size()), report.count);
        QVERIFY(names[0].startsWith(u"camera-000001-") && !names.filter(u"srv1-"_s).isEmpty());
        QVERIFY(!QImage(scratch.path(u"frames/"_s + names.last())).isNull());
    }

    void textCannotSteerAPath()
    {
        QCOMPARE(safeFileName(u"../../etc/passwd"_s), u"______etc_passwd"_s);
        QCOMPARE(safeFileName(u"-rf a\nb"_s), u"_rf_a_b"_s);
        QCOMPARE(safeFileName({}), u"_"_s);
    }

    void aCancelledExportLeavesWhatWasThere_data()
    {
        QTest::addColumn<int>("format");
        for (const QString &name : exportFormatNames(builtInFamilies()))
            QTest::newRow(qPrintable(name)) << int(exportFormatNames(builtInFamilies()).indexOf(name));
    }

    void aCancelledExportLeavesWhatWasThere()
    {
        QFETCH(const int, format);
        const Scratch scratch;
        const ExportRequest request{.format = ExportFormat(format), .path = scratch.path(u"out"_s)};
        if (!request.makesFolder())
            std::ignore = scratch.write(asBytes("precious"), u"out"_s);
        std::stop_source stop;
        const auto cancelLate = [&stop](double share) { std::ignore = share > 0.7 && stop.request_stop(); };
        QCOMPARE(errorText(exportLog(m_log, request, {stop.get_token(), cancelLate})), u"Cancelled"_s);
        QCOMPARE(scratch.names().size(), request.makesFolder() ? 0 : 1);
        QVERIFY(request.makesFolder() || asText(fileContent(request.path)) == "precious");
    }
};

BINNACLE_TEST(ExportTest)

} // namespace binnacle::test

#include "export_test.moc"
