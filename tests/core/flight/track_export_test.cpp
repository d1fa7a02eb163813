#include "core/flight/track/tiles.h"
#include "core/flight/track/track_export.h"
#include "core/station/built_in_families.h"
#include "tests/support/made_route.h"
#include "tests/support/made_ulog.h"
#include "tests/support/scratch.h"

#include <QXmlStreamReader>

namespace binnacle::test {

class TrackExportTest : public QObject {
    Q_OBJECT

    static std::vector<ExportedTrack> tracksIn(const QString &path, std::optional<Duration> to = {})
    {
        return readTracks(valueOf(Log::open(path, builtInFamilies())), 0s, to);
    }

    static QList<int> numbersOf(const Mission &mission)
    {
        QList<int> numbers;
        for (const auto &[number, place] : mission)
            numbers << number;
        return numbers;
    }

    /// Returns the text of each element with this tag. A file that is not well formed gives none.
    static QStringList textsOf(const Bytes &xml, QStringView tag)
    {
        QStringList texts;
        QXmlStreamReader reader(toByteArray(xml));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == tag)
                texts << reader.readElementText();
        }
        return reader.hasError() ? QStringList() : texts;
    }

private slots:
    void aMissionIsItsVehiclesOwnAndHoldsOnlyPlacesToFlyTo()
    {
        MadeRoute route(MadeRoute::Position::Global, 2);
        route.add(1s, 1, "HOME_POSITION", {{"latitude", 45e7}, {"longitude", 8e7}});
        route.upload(2s, 1, 0, 45);
        route.upload(2s, 1, 1, 45.001);
        route.upload(2s, 1, 2, 45.002, 201);
        route.upload(2s, 1, 3, 45.003);
        route.upload(2s, 1, 4, 45.004, 16, 1);
        route.upload(2s, 2, 5, 45.005);
        route.add(50s, 255, "MISSION_COUNT", {{"target_system", 1}, {"count", 2}});
        route.upload(51s, 1, 1, 45.009);
        const Scratch scratch;
        const QString path = scratch.write(route.tlog());

        const std::vector<ExportedTrack> early = tracksIn(path, 40s);
        QCOMPARE(early.size(), 2);
        QCOMPARE(early[0].home, (GeoPoint{45, 8}));
        QCOMPARE(early[0].mission, (Mission{{1, {45.001, 8}}, {3, {45.003, 8}}}));
        QCOMPARE(early[0].segments.front().size(), 41);
        QCOMPARE(early[1].home, std::nullopt);
        QCOMPARE(numbersOf(early[1].mission), QList{5});
        QCOMPARE(tracksIn(path)[0].mission, (Mission{{1, {45.009, 8}}}));
    }

    void aULogNamesItsItemsAsItComesToThem()
    {
        MadeULog log = MadeULog::flight(0);
        log.format("vehicle_global_position:uint64_t timestamp;double lat;double lon;");
        log.format("navigator_mission_item:uint64_t timestamp;float latitude;float longitude;"
                   "uint16_t sequence_current;uint16_t nav_cmd;");
        log.subscribe(2, "vehicle_global_position");
        log.subscribe(3, "navigator_mission_item");
        for (int second = 0; second < 100; ++second) {
            const std::uint64_t time = (100 + second) * std::uint64_t(1'000'000);
            log.data(2, time, 45.0, 8.0);
            if (second % 40 == 0)
                log.data(3, time, 45.5F, 8.0F, std::uint16_t(second / 40), std::uint16_t(16));
        }
        const std::vector<ExportedTrack> tracks = tracksIn(Scratch().write(log.bytes), 10s);
        QCOMPARE(numbersOf(tracks[0].mission), (QList{1, 2, 3}));
        // The log has no date, and so its points have no time.
        const Bytes gpx = valueOf(writeTracks(tracks, TrackFormat::Gpx));
        QCOMPARE(textsOf(gpx, u"trkpt").size(), 11);
        QVERIFY(textsOf(gpx, u"time").isEmpty());
    }

    // The values are those of the logs' own records.
    void realLogsGiveTheirHomesAndMissions_data()
    {
        QTest::addColumn<double>("homeLatitudeDeg");
        QTest::addColumn<double>("itemLatitudeDeg");
        QTest::newRow("mavlink/logs/arduplane_vtol_v1.tlog") << -35.3609623 << -35.3646496;
        QTest::newRow("onboard/logs/arducopter_4.1_batch_imu.bin") << -15.8404709 << -15.8410588;
        QTest::newRow("onboard/logs/arduplane_3.8_short.bin") << -35.3626299 << -35.3616867;
        QTest::newRow("onboard/logs/px4_1.15_quad_failsafe.ulg") << 53.7156776 << 0.0;
    }

    void realLogsGiveTheirHomesAndMissions()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const double, homeLatitudeDeg);
        QFETCH(const double, itemLatitudeDeg);
        const ExportedTrack track = tracksIn(sharedPath(QString::fromUtf8(QTest::currentDataTag()))).at(0);
        VERIFY_NEAR(track.home.value_or(GeoPoint()).latitudeDeg, homeLatitudeDeg, 1e-6);
        VERIFY_NEAR(track.mission.contains(2) ? track.mission.at(2).latitudeDeg : 0, itemLatitudeDeg, 1e-6);
        QVERIFY(!track.mission.contains(0));
    }

    void kmlPutsTheLongitudeFirstAndGpxHasUtcTimes()
    {
        std::vector<ExportedTrack> tracks = tracksIn(Scratch().write(MadeRoute().tlog()), 1s);
        tracks[0].name = u"<b>A & B"_s;
        const Bytes kml = valueOf(writeTracks(tracks, TrackFormat::Kml));
        QCOMPARE(textsOf(kml, u"coordinates"), {u"8.0000000,45.0000000,100.00\n8.0001000,45.0000000,101.00"_s});
        QCOMPARE(textsOf(kml, u"name").first(), u"<b>A & B"_s);
        const Bytes gpx = valueOf(writeTracks(tracks, TrackFormat::Gpx));
        QCOMPARE(textsOf(gpx, u"time"), (QStringList{u"2023-11-14T22:13:20.000Z"_s, u"2023-11-14T22:13:21.000Z"_s}));
        VERIFY_CONTAINS(toQString(asText(gpx)), uR"(<trkpt lat="45.0000000" lon="8.0001000">)"_s);
    }

    void localPositionsCannotBeExported()
    {
        const auto tracks = tracksIn(Scratch().write(MadeRoute(MadeRoute::Position::Local).tlog()));
        VERIFY_CONTAINS(errorText(writeTracks(tracks, TrackFormat::Kml)), u"no latitude"_s);
    }

    // The place is the Hachiko statue in Tokyo.
    void tilesAreNumberedAsOpenStreetMapDoes()
    {
        const GeoPoint statue{35.6590699, 139.7006793};
        const TileId tile = TileId::containing(statue, 18);
        QCOMPARE(tile, (TileId{18, 232'798, 103'246}));
        QVERIFY(tile.northWest().latitudeDeg > statue.latitudeDeg && tile.southEast().latitudeDeg < statue.latitudeDeg);
        QCOMPARE(TileId::zoomFor(0.597, 0), 18);
        QCOMPARE(TileId::zoomFor(0.597, 60), 17);
    }

    void aTileServerIsTakenAsPeopleTypeIt()
    {
        for (const QString &typed : {u" http://a.example/{z}/{x}/{y}.png\n"_s, u"http://{s}.example/{Z}/{X}/{Y}.png"_s,
                                     u"http://a.example/%7Bz%7D/%7bx%7d/%7By%7D.png"_s})
            QCOMPARE(valueOf(TileServer::parse(typed)).urlOf({3, 4, 5}), QUrl(u"http://a.example/3/4/5.png"_s));
        for (const QString &typed : {QString(), u"http://a.example/1/2/3.png"_s, u"file:///{z}/{x}/{y}.png"_s})
            VERIFY_CONTAINS(errorText(TileServer::parse(typed)), u"{z}"_s);
    }
};

BINNACLE_TEST(TrackExportTest)

} // namespace binnacle::test

#include "track_export_test.moc"
