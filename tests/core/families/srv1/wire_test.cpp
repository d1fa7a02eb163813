#include "core/platform/files.h"
#include "tests/core/families/srv1/bench.h"

#include <QTemporaryDir>

namespace binnacle::test {

/// The ARM7 simulator against Surveyor's documented exchanges and the answers of its own vision routines.
class WireTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsSurveyorsVisionRoutinesDo_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::newRow("boxes") << u"boxes"_s;
        QTest::newRow("smarties") << u"smarties"_s;
    }

    void answersAsSurveyorsVisionRoutinesDo()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(QString, scene);
        const QString stem = sharedPath(u"srv1/data/vision/%1_80x64"_s.arg(scene));
        Wire wire(u"fault=padding=zeros&scene=%1.yuv"_s.arg(stem));
        const QByteArrayList lines = toByteArray(fileContent(stem + u".expected.txt"_s)).trimmed().split('\n');
        QVERIFY(lines.size() >= 20);
        for (const QByteArray &line : lines) {
            const QByteArrayList pair = line.trimmed().split(' ');
            QCOMPARE(wire.ask(pair[0]), pair[1] + '\n');
        }
    }

    void theDocumentedGolfBallIsSampledToItsExtremes()
    {
        // Three planes, top row first. The ball's extremes lie in the box's corners, with grey just outside.
        QByteArray planes(3 * 80 * 64, char(128));
        const std::array<std::array<int, 3>, 3> lowMiddleHigh{{{121, 150, 176}, {86, 100, 113}, {154, 170, 196}}};
        for (int plane = 0; plane < 3; ++plane) {
            for (int cell = 0; cell < 17 * 17; ++cell) {
                const int place = cell == 0 ? 0 : cell == 17 * 17 - 1 ? 2 : 1;
                planes[(plane * 64 + 63 - (5 + cell / 17)) * 80 + 16 + cell % 17] = char(lowMiddleHigh[plane][place]);
            }
        }
        const QTemporaryDir folder;
        VERIFY_OK(writeFile(folder.filePath(u"ball.yuv"_s), viewOf(planes)));
        Wire wire(u"scene="_s + folder.filePath(u"ball.yuv"_s));
        QCOMPARE(wire.ask("vg010200515"), "##vg079B056719AC4\n");
        QCOMPARE(wire.ask("vr0"), "##vr079B056719AC4\n");
    }

    void aTimedMoveTurnsRightAndThenReplies()
    {
        Wire wire;
        QCOMPARE(wire.ask("\x4D\x32\xCE\x14", 150ms), "");
        QVERIFY(wire.body().tracks == (Tracks{50, -50}));
        QCOMPARE(wire.ask("", 100ms), "#M");
        QVERIFY(!wire.body().tracks.isMoving());
        VERIFY_NEAR(world::toDegrees(wire.body().pose.headingRad), -21, 0.5);
    }

    void halfPowerCoversPlayersDistance()
    {
        Wire wire;
        QCOMPARE(wire.ask(QByteArray("\x4D\x32\x32\x00", 4), 1s), "#M");
        VERIFY_NEAR(wire.body().pose.position.x, 0.215, 0.002);
        VERIFY_NEAR(trackSpeedMPerS(-100), -0.293, 0.001);
        VERIFY_NEAR(trackSpeedMPerS(127), 0.316, 0.001);
        QCOMPARE(trackSpeedMPerS(19), 0.0);
    }

    void keypadAndSpeedRange()
    {
        Wire wire;
        QCOMPARE(wire.ask("7"), "#7");
        QVERIFY(wire.body().tracks == (Tracks{35, 65}));
        QCOMPARE(wire.ask("+3"), "#+#3");
        QVERIFY(wire.body().tracks == (Tracks{-100, -40}));
        QCOMPARE(wire.ask("\n5"), "#5");
        QVERIFY(!wire.body().tracks.isMoving());
    }

    void pinsFlashAndBins()
    {
        Wire wire;
        QCOMPARE(wire.ask("dd15"), "##dd\n");
        QCOMPARE(wire.ask("dw05"), "##dw\n");
        QCOMPARE(wire.ask("dr"), "##dr05\n");
        QCOMPARE(wire.ask("zw", 500ms), "");
        QCOMPARE(wire.ask(QByteArray("my name is srv-1\0", 17)), "##zw\n");
        QCOMPARE(wire.ask("zr"), "##zrmy name is srv-1\n");
        QCOMPARE(wire.ask("vc379B056719AC4"), "##vc3\n");
        QCOMPARE(wire.ask("vr3"), "##vr379B056719AC4\n");
        QCOMPARE(wire.ask("vg220100515"), "##vg2FF00FF00FF00\n");
        QCOMPARE(wire.ask("B").size(), 46);
        QCOMPARE(wire.ask("S").size(), 170);
    }

    void picturesHaveTheirHeaderAndSize()
    {
        Wire wire;
        for (const auto &[letter, code, width] :
             {std::tuple("a", '1', 80), {"b", '3', 160}, {"c", '5', 320}, {"A", '7', 640}}) {
            QCOMPARE(wire.ask(letter), QByteArray("#") + letter);
            const QByteArray reply = wire.ask("I", 10s);
            QCOMPARE(reply.first(6), QByteArray("##IMJ") + code);
            QCOMPARE(readLittleEndian<std::uint32_t>(viewOf(reply), 6), reply.size() - 10);
            QCOMPARE(QImage::fromData(reply.mid(10), "JPEG").width(), width);
        }
    }

    void isDeafAfterPowerUpAndStopsByFailsafe()
    {
        Wire wire(u"ready=0"_s);
        QVERIFY(wire.ask("", 4s).startsWith("##Version - "));
        QCOMPARE(wire.ask("V", 1100ms), "");
        QCOMPARE(wire.ask("f8", 900ms), "#f#8");
        QVERIFY(wire.body().tracks.isMoving());
        wire.ask("", 200ms);
        QVERIFY(!wire.body().tracks.isMoving());
    }

    void aSwarmMemberHeedsOnlyItsAddress()
    {
        Wire wire(u"robots=2"_s);
        QCOMPARE(wire.ask("@FF8"), "");
        const QByteArrayList ids = wire.ask("r").replace("##r", "").trimmed().split('\n');
        QCOMPARE(ids.size(), 2);
        QCOMPARE(wire.ask("V"), "");
        QCOMPARE(wire.ask("@FFw", 500ms), "#w#w");
        QVERIFY(wire.body(0).tracks.isMoving() && wire.body(1).tracks.isMoving());
        QCOMPARE(wire.ask('@' + ids[1] + 'W'), "#W");
        QCOMPARE(wire.ask('@' + ids[1] + '5'), "#5");
        QVERIFY(wire.body(0).tracks.isMoving() && !wire.body(1).tracks.isMoving());
    }
};

BINNACLE_TEST(WireTest)

} // namespace binnacle::test

#include "wire_test.moc"
