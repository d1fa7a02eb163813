#include "core/flight/track/track.h"
#include "tests/support/test.h"

namespace binnacle::test {

class TrackTest : public QObject {
    Q_OBJECT

    struct Inputs {
        void addPlace(Duration time, GeoPoint place)
        {
            latitude.append({Timestamp(time), place.latitudeDeg});
            longitude.append({Timestamp(time), place.longitudeDeg});
        }
        void addPosition(Duration time, LocalPoint position)
        {
            north.append({Timestamp(time), position.northM});
            east.append({Timestamp(time), position.eastM});
        }
        [[nodiscard]] TrackSeries series() const { return {latitude, longitude, north, east}; }

        Series latitude;
        Series longitude;
        Series north;
        Series east;
    };

private slots:
    // These are the published lengths of a degree on WGS 84.
    void projectsAsTheEllipsoidDoes()
    {
        const LocalPoint at45 = Projection({45, 8}).toLocal({45.001, 8.001});
        VERIFY_NEAR(at45.northM, 111.132, 0.001);
        VERIFY_NEAR(at45.eastM, 78.847, 0.001);
        VERIFY_NEAR((GeoPoint{0, 30}.distanceM({0, 31})), 111'320, 1);
    }

    void crossesTheDateLine()
    {
        const Projection fiji({-17, 179.9995});
        const LocalPoint beyond = fiji.toLocal({-17, -179.9995});
        VERIFY_NEAR(beyond.eastM, 106.5, 0.1);
        VERIFY_NEAR(fiji.toGeo(beyond).longitudeDeg, -179.9995, 1e-9);
    }

    void breaksAtGapsAndLeavesOutDamage()
    {
        Inputs inputs;
        inputs.addPlace(0s, {-80, 100});
        inputs.addPlace(1s, {45, 8});
        inputs.addPlace(2s, {45.001, 8});
        inputs.addPlace(3s, {12, 8});
        inputs.addPlace(4s, {45.002, 8});
        inputs.addPlace(5s, {std::nan(""), std::nan("")});
        inputs.addPlace(6s, {45.003, 8});
        inputs.addPlace(30s, {45.004, 8});
        inputs.addPlace(31s, {46, 8});
        inputs.addPlace(32s, {46.001, 8});
        const Track track(inputs.series());
        QList<int> segments;
        for (const TrackPoint &point : track.points())
            segments << point.segment;
        QCOMPARE(segments, (QList{0, 0, 0, 1, 2, 3, 3}));
        QCOMPARE(track.projection()->origin(), (GeoPoint{45, 8}));
        VERIFY_NEAR(track.distanceM(), 5 * 111.135, 0.1);
        VERIFY_NEAR(track.distanceM(Timestamp(2s), Timestamp(4s)), 111.132, 0.01);
        QCOMPARE(track.pointAt(Timestamp(3s))->time, Timestamp(2s));
        QVERIFY(!track.pointAt(Timestamp(0s)));
    }

    void usesLocalPositionsUntilThereArePlaces()
    {
        Inputs inputs;
        for (int i = 0; i < 3; ++i) {
            inputs.addPlace(i * 1s, {1e-6, 2e-6});
            inputs.addPosition(i * 1s, {3.0 * i, 4.0 * i});
        }
        Track track(inputs.series());
        QVERIFY(!track.projection());
        QCOMPARE(track.distanceM(), 10);
        QVERIFY(!track.update(inputs.series()));

        inputs.addPlace(3s, {45, 8});
        inputs.addPlace(4s, {45, 8.001});
        QVERIFY(track.update(inputs.series()));
        QCOMPARE(track.points().size(), 2);
        VERIFY_NEAR(track.points().back().position.eastM, 78.847, 0.001);
    }

    void aHoverCoversNoDistance()
    {
        Inputs inputs;
        for (int i = 0; i < 1000; ++i)
            inputs.addPosition(i * 100ms, {i % 2 * 0.3, 0});
        QCOMPARE(Track(inputs.series()).distanceM(), 0);
    }

    void outlineKeepsSpikesAndIsBounded()
    {
        Inputs line;
        Inputs circles;
        for (int i = 0; i < 300'000; ++i) {
            line.addPosition(i * 10ms, {i == 123'457 ? 50.0 : 0.0, i * 0.001});
            circles.addPosition(i * 10ms, {100 * std::sin(i * 0.1), 100 * std::cos(i * 0.1)});
        }
        const Track straight(line.series());
        const std::vector<std::size_t> kept = straight.outline(straight.bounds(), 1);
        QVERIFY(kept.size() < 700);
        QVERIFY(std::ranges::binary_search(kept, 123'457U));
        QVERIFY(straight.outline({{-1, 1}, {10, 11}}, 0.1).size() < 60);

        const Track wound(circles.series());
        QVERIFY(wound.outline(wound.bounds(), 0.01, 1000).size() <= 1000);
    }
};

BINNACLE_TEST(TrackTest)

} // namespace binnacle::test

#include "track_test.moc"
