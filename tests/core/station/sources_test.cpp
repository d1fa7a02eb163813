#include "core/station/built_in_families.h"
#include "core/station/device_list_model.h"
#include "tests/support/made_flight.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QSignalSpy>

namespace binnacle::test {

class SourcesTest : public QObject {
    Q_OBJECT

    static bool isSettled(Station &station) { return !station.isOpeningLog() && station.timeline().isSettled(); }

    static QStringList listedNames(Station &station)
    {
        const DeviceListModel model(station);
        QStringList names;
        for (int row = 0; row < model.rowCount(); ++row)
            names << model.index(row).data().toString();
        return names;
    }

    static constexpr MadeFlight earlier{.length = 60s};
    static constexpr MadeFlight later{.firstMillivolts = 12'600, .start = Timestamp(1'800'000'000s)};

    Scratch m_folder;
    QString m_earlierPath = m_folder.write(earlier.tlog(), u"a.tlog"_s);
    QString m_laterPath = m_folder.write(later.tlog(), u"b.tlog"_s);

private slots:
    void definitionsAddedWhileOthersCompileAreAllUsed()
    {
        Station station(builtInFamilies());
        const Family &family = **station.fleet().families().find(u"mavlink"_s);
        QStringList paths;
        for (const QString &name : {u"a.xml"_s, u"b.xml"_s}) {
            paths << m_folder.write(asBytes("<mavlink/>"), name);
            station.addDefinitions(family, {paths.last()});
        }
        QTRY_COMPARE_WITH_TIMEOUT(station.fleet().definitions().value(u"mavlink"_s), paths, patienceMs);
    }

    void twoLogsFollowOnePlayheadFromTheirStarts()
    {
        Station station(builtInFamilies());
        station.openLog(m_earlierPath, 0s);
        station.openLog(m_laterPath, 50s);
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(station), patienceMs);
        QCOMPARE(listedNames(station), (QStringList{u"a.tlog"_s, u"b.tlog"_s}));
        QCOMPARE(station.timeline().span().length(), 120s);
        const std::vector<Session *> sessions = station.shownSessions();
        QCOMPARE(sessions.at(0)->now(), earlier.start + 50s);
        QCOMPARE(sessions.at(1)->now(), later.start + 50s);
        QCOMPARE(sessions[1]->now() + sessions[1]->timeOffset(), station.timeline().position());

        station.seek(station.timeline().span().from + 100s);
        QTRY_COMPARE_WITH_TIMEOUT(sessions[1]->now(), later.start + 100s, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(sessions[0]->now(), earlier.start + 60s, patienceMs);

        station.closeLog(u"a.tlog"_s);
        QCOMPARE(station.timeline().position(), later.start + 100s);
        station.closeLog(u"b.tlog"_s);
        QVERIFY(!station.isReplaying() && station.shownSessions().empty());
    }

    void logsStayOpenBesideLiveDevices()
    {
        Station station(builtInFamilies());
        LiveSession *vehicle = valueOf(station.connectTo(u"mavlink+sim:"_s));
        station.openLog(m_earlierPath, 0s);
        QTRY_VERIFY_WITH_TIMEOUT(station.shownSessions().size() == 2 && isSettled(station), patienceMs);
        QVERIFY(!station.shownSessions()[0]->isLive());
        station.returnToLive();
        QCOMPARE(station.shownSessions().at(0), vehicle);
        QCOMPARE(listedNames(station), (QStringList{u"mavlink"_s, u"a.tlog"_s}));
        const Session *logged = station.shownSessions().at(1);
        QTRY_VERIFY_WITH_TIMEOUT(logged->now() > earlier.start + 1s, patienceMs);

        station.fleet().disconnectAll();
        QTRY_VERIFY_WITH_TIMEOUT(station.isReplaying(), patienceMs);
        QCOMPARE(station.shownSessions().size(), 1U);
    }

    void aFieldFindsItsOwnSourceOrElseAStandIn()
    {
        Station station(builtInFamilies());
        station.openLog(m_earlierPath, 0s);
        station.openLog(m_laterPath, 0s);
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(station), patienceMs);
        const FieldReference field = station.shownSessions().at(0)->referenceTo({"ATTITUDE", "roll", "1/1"});
        QCOMPARE(FieldReference::fromJson(field.toJson()), field);
        QCOMPARE(station.sessionOf(field)->title(), u"a.tlog"_s);
        station.closeLog(u"a.tlog"_s);
        QCOMPARE(station.sessionOf(field)->title(), u"b.tlog"_s);
    }

    void aSchemaCoversWhatHasNotPlayed()
    {
        Station station(builtInFamilies());
        station.openLog(m_earlierPath, 0s);
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(station), patienceMs);
        const Session &session = *station.shownSessions().at(0);
        QCOMPARE(std::ranges::count(session.tracker().latestRecords(), "NAV_CONTROLLER_OUTPUT", &Record::topic), 0);
        QCOMPARE(std::ranges::count(session.schema().numericFields(), "nav_roll", &SeriesKey::field), 1);
    }

    void aFileIsOpenOnceAndNamesakesAreToldApart()
    {
        Station station(builtInFamilies());
        const QSignalSpy failures(&station, &Station::failedToOpen);
        const std::array<Scratch, Station::openLogLimit> folders;
        station.openLog(m_earlierPath, 0s);
        station.openLog(m_earlierPath, 0s);
        for (const Scratch &folder : folders)
            station.openLog(folder.write(earlier.tlog(), u"a.tlog"_s), 0s);
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(station), patienceMs);
        QCOMPARE(listedNames(station).first(2), (QStringList{u"a.tlog"_s, u"a.tlog (2)"_s}));
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].value<Error>().message, u"No more than 16 logs");
    }
};

BINNACLE_TEST(SourcesTest)

} // namespace binnacle::test

#include "sources_test.moc"
