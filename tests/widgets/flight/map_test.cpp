#include "tests/widgets/control_named.h"
#include "tests/widgets/flight/log_bench.h"
#include "widgets/common/theme.h"
#include "widgets/flight/map/map_panel.h"
#include "widgets/flight/map/map_view.h"

#include <QAction>
#include <QBuffer>
#include <QFileDialog>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

namespace binnacle::test {

namespace {

struct MapBench : LogBench {
    MapBench() { show(panel, {450, 300}); }

    [[nodiscard]] bool showsTrack() const { return view.accessibleDescription() == u"Guided, Auto"; }
    /// Returns where the first vehicle is at this second.
    [[nodiscard]] QPoint pixelAt(int second) const
    {
        return view.viewport().toPixel(view.scene().chosen->track().points().at(second).position).toPoint();
    }
    [[nodiscard]] QColor colorAt(QPoint pixel) const { return view.grab().toImage().pixelColor(pixel); }
    /// The corner has nothing but the ground.
    [[nodiscard]] bool showsGreenTiles() const
    {
        const QColor ground = colorAt({40, 60});
        return ground.green() > ground.red() + 60;
    }

    void trigger(const QString &text) const
    {
        const QList<QAction *> actions = panel.findChildren<QAction *>();
        (*std::ranges::find(actions, text, &QAction::text))->trigger();
    }

    MapPanel panel{[this] { return station.shownSessions(); }};
    MapView &view = *panel.findChild<MapView *>();
};

/// Serves the same green tile for every path, on loopback.
class GreenTileServer {
public:
    explicit GreenTileServer(const QByteArray &cacheControl)
    {
        QImage tile(256, 256, QImage::Format_RGB32);
        tile.fill(Qt::green);
        QBuffer png(&body);
        tile.save(&png, "PNG");
        m_server.listen(QHostAddress::LocalHost);
        m_address = u"http://127.0.0.1:%1/{z}/{x}/{y}.png"_s.arg(m_server.serverPort());
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this, cacheControl] {
            QTcpSocket *client = m_server.nextPendingConnection();
            QObject::connect(client, &QTcpSocket::readyRead, client, [this, client, cacheControl] {
                if (!client->peek(8192).endsWith("\r\n\r\n"))
                    return;
                requests << QString::fromUtf8(client->readAll());
                client->write("HTTP/1.1 " + status + "\r\nConnection: close\r\nCache-Control: " + cacheControl
                              + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
                client->disconnectFromHost();
            });
        });
    }

    [[nodiscard]] QJsonObject panelState(bool hasTiles) const
    {
        return {{u"tileServer"_s, m_address}, {u"tiles"_s, hasTiles}};
    }
    void close() { m_server.close(); }

    QByteArray status = "200 OK";
    QByteArray body;
    QStringList requests;

private:
    QTcpServer m_server;
    QString m_address;
};

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void theTrackHasItsModesColoursAndAClickSeeks()
    {
        MapBench bench;
        bench.open(MadeRoute());
        QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack(), patienceMs);
        // A minute's way is 473 m, and it fills the width.
        VERIFY_NEAR((bench.pixelAt(60) - bench.pixelAt(0)).x() * bench.view.viewport().metresPerPixel, 473, 2);
        QVERIFY(bench.pixelAt(0).x() > 0 && bench.pixelAt(0).x() < 30 && bench.pixelAt(60).x() < 450);
        QCOMPARE(bench.colorAt(bench.pixelAt(10)), theme::seriesColor(0));
        QCOMPARE(bench.colorAt(bench.pixelAt(40)), theme::seriesColor(1));
        QCOMPARE(bench.view.describeAt(bench.pixelAt(40)), u"00:40  Auto, armed\n45.000000, 8.004000"_s);

        QTest::mouseClick(&bench.view, Qt::LeftButton, {}, bench.pixelAt(40) + QPoint(0, 50));
        QCOMPARE(bench.playhead(), 0s);
        QTest::mouseClick(&bench.view, Qt::LeftButton, {}, bench.pixelAt(40) + QPoint(1, 4));
        QCOMPARE(bench.playhead(), 40s);
        QTRY_COMPARE_WITH_TIMEOUT(bench.colorAt(bench.pixelAt(40)), theme::color(theme::Role::Text), patienceMs);
    }

    void aQuantityColoursTheTrackAndIsRemembered()
    {
        MapBench bench;
        bench.panel.restoreState({{u"color"_s, u"altitude"_s}});
        bench.open(MadeRoute());
        QTRY_COMPARE_WITH_TIMEOUT(bench.view.accessibleDescription(), u"0 m to 60 m"_s, patienceMs);
        QVERIFY(bench.colorAt(bench.pixelAt(5)).blue() > 180 && bench.colorAt(bench.pixelAt(58)).blue() < 60);
        VERIFY_CONTAINS(bench.view.describeAt(bench.pixelAt(30)), u"Altitude above home: 30 m"_s);

        // A log without the quantity falls back on the mode, and the choice is kept for the next.
        bench.open(MadeRoute(MadeRoute::Position::Local), 0s, u"b.tlog"_s);
        QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack(), patienceMs);
        QCOMPARE(bench.view.scene().chosen->track().distanceM(), 120);
        QVERIFY(!controlNamed(bench.panel, u"Export the track"_s)->isEnabled());
        QCOMPARE(bench.panel.saveState()[u"color"].toString(), u"altitude"_s);
    }

    void aHomeThatIsSetAfterLandingIsNotShownForTheFlight()
    {
        MapBench bench;
        MadeRoute route;
        route.add(61s, 1, "HEARTBEAT", {{"type", 2}, {"autopilot", 3}, {"base_mode", 1}, {"custom_mode", 3}});
        route.add(62s, 1, "HOME_POSITION", {{"latitude", 45e7}, {"longitude", 8.006e7}});
        bench.open(route, 30s);
        QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack() && bench.view.scene().chosen->plan().firstHomeTime(), patienceMs);
        QCOMPARE(bench.view.scene().chosen->home(), std::nullopt);
        bench.station.seek(MadeRoute::start + 62s);
        QTRY_COMPARE_WITH_TIMEOUT(bench.view.scene().chosen->home(), (GeoPoint{45, 8.006}), patienceMs);
    }

    void anEmptyMapSaysWhy()
    {
        MapBench bench;
        bench.open(MadeRoute(MadeRoute::Position::None));
        QTRY_VERIFY_WITH_TIMEOUT(bench.view.accessibleDescription().contains(u"neither a GPS fix"), patienceMs);
    }

    void aMarkerNamesItsFindingAndSeeksToIt()
    {
        MapBench bench;
        bench.open(MadeRoute());
        QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack(), patienceMs);
        bench.panel.setMarkers({{MadeRoute::start + 30'400ms, Event::Severity::Fault, u"The compass failed"_s}});
        QCOMPARE(bench.colorAt(bench.pixelAt(30) + QPoint(0, 3)), theme::color(theme::Role::Fault));
        QCOMPARE(bench.view.describeAt(bench.pixelAt(30)), u"00:30  The compass failed"_s);
        QTest::mouseClick(&bench.view, Qt::LeftButton, {}, bench.pixelAt(30));
        QCOMPARE(bench.playhead(), 30'400ms);
    }

    void theKeysPanZoomFitAndSeek()
    {
        MapBench bench;
        bench.open(MadeRoute());
        QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack(), patienceMs);
        const MapViewport fitted = bench.view.viewport();
        QTest::keyClick(&bench.view, Qt::Key_Return);
        QCOMPARE(bench.playhead(), 30s);
        QTest::keyClick(&bench.view, Qt::Key_Right);
        QVERIFY(bench.view.viewport().centre.eastM > fitted.centre.eastM);
        QTest::keyClick(&bench.view, Qt::Key_PageUp);
        QCOMPARE(bench.view.viewport().metresPerPixel, fitted.metresPerPixel / 2);
        QTest::keyClick(&bench.view, Qt::Key_Home);
        QCOMPARE(bench.view.viewport(), fitted);
    }

    void otherVehiclesAndLogsAreDrawnUntilTheyAreClosed()
    {
        MapBench bench;
        bench.open(MadeRoute());
        bench.open(MadeRoute(MadeRoute::Position::Global, 2), 0s, u"b.tlog"_s);
        const auto &companions = bench.view.scene().companions;
        QTRY_COMPARE_WITH_TIMEOUT(companions.size(), 2, patienceMs);
        VERIFY_NEAR(bench.view.scene().positionOf(companions[0].vehicle->track().points()[0]).northM, 111.1, 0.1);
        QCOMPARE(companions[1].label, u"a.tlog"_s);
        bench.station.closeLog(u"a.tlog"_s);
        bench.view.grab();
        QTRY_COMPARE_WITH_TIMEOUT(companions.size(), 1, patienceMs);

        bench.trigger(u"Export as GPX…"_s);
        QSignalSpy notices(&bench.panel, &Panel::noticeRaised);
        emit bench.panel.findChild<QFileDialog *>()->fileSelected(bench.folder.path(u"b.gpx"_s));
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, patienceMs);
        QCOMPARE(toByteArray(fileContent(bench.folder.path(u"b.gpx"_s))).count("<trkpt"), 2 * 61);
    }

    void aLiveTrackGrows()
    {
        MapBench bench;
        VERIFY_OK(bench.station.connectTo(u"mavlink+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!bench.view.scene().isEmpty(), patienceMs);
        const Timestamp then = bench.view.scene().chosen->now();
        QTRY_VERIFY_WITH_TIMEOUT(!bench.view.scene().isEmpty()
                                     && bench.view.scene().chosen->track().points().back().time > then + 2s,
                                 patienceMs);
        VERIFY_NEAR(bench.view.scene().chosen->track().projection()->origin().latitudeDeg, 54.18, 0.01);
    }

    void tilesComeOnlyWhenTurnedOnAndThenWorkOffline_data()
    {
        QTest::addColumn<QByteArray>("cacheControl");
        QTest::newRow("fresh") << QByteArray("max-age=3600");
        QTest::newRow("expired") << QByteArray("max-age=0");
    }

    void tilesComeOnlyWhenTurnedOnAndThenWorkOffline()
    {
        QFETCH(const QByteArray, cacheControl);
        GreenTileServer server(cacheControl);
        {
            MapBench bench;
            bench.panel.restoreState(server.panelState(false));
            bench.open(MadeRoute());
            QTRY_VERIFY_WITH_TIMEOUT(bench.showsTrack() && bench.station.timeline().isSettled(), patienceMs);
            QVERIFY(!bench.showsGreenTiles());
            QVERIFY(server.requests.isEmpty());

            bench.trigger(u"Download map tiles"_s);
            QTRY_VERIFY_WITH_TIMEOUT(bench.showsGreenTiles(), patienceMs);
            // Newer versions of Qt send the names of headers in lower case.
            VERIFY_CONTAINS(server.requests.first(), QRegularExpression(u"(?i:User-Agent): Binnacle/"_s));
            // At 1.13 m a pixel, the middle of the flight is on this tile.
            VERIFY_CONTAINS(server.requests.join(u' '), u"GET /17/68449/47149.png "_s);
            QVERIFY(server.requests.size() <= 16);
            QVERIFY(bench.panel.saveState()[u"tiles"].toBool());
        }
        server.close();
        MapBench later;
        later.panel.restoreState(server.panelState(true));
        later.open(MadeRoute());
        QTRY_VERIFY_WITH_TIMEOUT(later.showsGreenTiles(), patienceMs);
    }

    void aServerThatFailsIsNamed_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("404 Not Found") << u"status 404"_s;
        QTest::newRow("200 OK") << u"not a PNG"_s;
    }

    void aServerThatFailsIsNamed()
    {
        QFETCH(const QString, cause);
        GreenTileServer server("no-store");
        server.status = QTest::currentDataTag();
        server.body = "<html>Log in</html>";
        MapBench bench;
        const QSignalSpy notices(&bench.panel, &Panel::noticeRaised);
        bench.panel.restoreState(server.panelState(true));
        bench.open(MadeRoute());
        QTRY_COMPARE_WITH_TIMEOUT(notices.size(), 1, patienceMs);
        VERIFY_CONTAINS(notices[0][1].toString(), u"127.0.0.1"_s);
        VERIFY_CONTAINS(notices[0][1].toString(), cause);
    }

    // No log is open, so nothing could be asked for.
    void aStoredServerThatCannotBeReadTurnsTilesOff()
    {
        MapBench bench;
        QVERIFY(!bench.panel.saveState()[u"tiles"].toBool());
        bench.panel.restoreState({{u"tileServer"_s, u"junk"_s}, {u"tiles"_s, true}});
        QVERIFY(!bench.panel.saveState()[u"tiles"].toBool());
    }
};

BINNACLE_TEST(MapTest)

} // namespace binnacle::test

#include "map_test.moc"
