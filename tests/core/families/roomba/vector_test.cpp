#include "core/families/roomba/protocol/describe.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

/// The examples in iRobot's documents, and values worked out by hand from their formulas.
class RoombaVectorTest : public QObject {
    Q_OBJECT

    static double advanceMmAfter(const char *before, const char *after)
    {
        RoombaTape tape(Model::Oi);
        tape.exchange({149, 2, 43, 44}, hex(before));
        tape.exchange({149, 2, 43, 44}, hex(after));
        return tape.state().odometry.advanceMm();
    }

private slots:
    void commandsGoOverTheWire_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<Bytes>("bytes");
        QTest::addColumn<QString>("meaning");
        const auto row = [](const char *model, const char *command, const Bytes &bytes, const char *meaning) {
            QTest::addRow("%s: %s", model, command) << toQString(model) << bytes << toQString(meaning);
        };
        for (const char *model : {"sci", "create1", "oi"}) {
            row(model, "drive -200 500", {137, 255, 56, 1, 244}, "-200 mm/s, radius 500");
            row(model, "play x:d=4,o=4,b=120:a", {140, 0, 1, 69, 32}, "Store song 0");
            row(model, "play a4", {141, 0}, "Play song 0");
        }
        row("sci", "brushes off on off", {138, 2}, "Side brush 0, vacuum 100, main brush 0");
        row("sci", "leds 0 128 dirt spot red", {139, 25, 0, 128}, "Dirt, Spot, Status red");
        row("create1", "leds 0 128 advance", {139, 8, 0, 128}, "Advance; power colour 0, brightness 128");
        row("create1", "brushes 100 0 25", {144, 32, 0, 128}, "100, 0 and 25");
        row("create1", "wheels -100 100", {145, 0, 100, 255, 156}, "Left wheel -100");
        row("oi", "wheels -100 100", {145, 0, 100, 255, 156}, "right wheel 100");
        row("oi", "brushes -100 0 100", {138, 13}, "Side brush -100, vacuum 0, main brush 100");
        row("oi", "leds 0 128 dock", {139, 4, 0, 128}, "Dock");
        row("oi", "digits ABCD", {164, 65, 66, 67, 68}, "ABCD");
        row("oi", "schedule wed=15:00 fri=10:36", {167, 40, 0, 0, 0, 0, 0, 0, 15, 0, 0, 0, 10, 36, 0, 0},
            "wed 15:00, fri 10:36");
        row("oi", "clock sat 7:05", {168, 6, 7, 5}, "sat 07:05");
    }

    void commandsGoOverTheWire()
    {
        QFETCH(const QString, model);
        QFETCH(const Bytes, bytes);
        QFETCH(const QString, meaning);
        RoombaBench bench(u"model="_s + model);
        VERIFY_OK(bench.run(u"mode safe;"_s + toQString(QTest::currentDataTag()).section(u' ', 1)));
        QVERIFY(std::ranges::any_of(bench.rig.packets, [&](const OwnedPacket &packet) {
            return packet.kind == PacketKind::Sent && packet.bytes == bytes;
        }));
        VERIFY_CONTAINS(family().describeSent(bench.rig.tracker(), bytes), meaning);
        QCOMPARE(bench.robot().outputs(), bench.state().outputs);
    }

    void listsAreEncodedAndAnswered()
    {
        const Bytes query = encodeRequest({PacketId::BumpsAndDrops, PacketId::VirtualWall});
        const Bytes stream = encodeList(Opcode::Stream, {PacketId(29), PacketId::VirtualWall});
        QCOMPARE(query, (Bytes{149, 2, 7, 13}));
        QCOMPARE(stream, (Bytes{148, 2, 29, 13}));
        RoombaWire wire(u"model=oi"_s);
        wire.order({128});
        QCOMPARE(wire.exchange(query), (Bytes{0, 0}));
        const Bytes frames = wire.exchange(stream, 1500ms);
        VERIFY_NEAR(double(frames.size()) / 8, 100, 1);
        QCOMPARE(toBytes(ByteView(frames).first(3)), (Bytes{19, 5, 29}));
    }

    void eitherChecksumIsAdoptedButNeverBoth()
    {
        const Bytes withHeader{19, 5, 29, 2, 25, 13, 0, 163};
        const Bytes withoutHeader{19, 5, 29, 2, 25, 13, 0, 182};
        RoombaTape tape(Model::Create1);
        tape.exchange({148, 2, 29, 13}, withHeader);
        const auto accepts = [&tape](const Bytes &frame) {
            tape.out = {};
            tape.exchange({}, frame);
            return !tape.recordsOf("sensors").empty();
        };
        QCOMPARE(tape.state().sensors[PacketId(29)], 537);
        QCOMPARE(tape.state().sensors[PacketId(13)], 0);
        QVERIFY(!accepts(withoutHeader));
        QVERIFY(!accepts(withoutHeader));
        QVERIFY(accepts(withoutHeader));
        QCOMPARE(numberIn(tape.recordsOf("sensors").at(0), "cliff_front_left_signal"), 537);
        QVERIFY(!accepts(withHeader));
        QCOMPARE(encodeFrame({PacketId(29), PacketId(13)}, tape.state().sensors, ChecksumRule::WithHeader), withHeader);
        QCOMPARE(encodeFrame({PacketId(29), PacketId(13)}, tape.state().sensors, ChecksumRule::WithoutHeader),
                 withoutHeader);
    }

    void aFrameThatLostA19DoesNotBorrowTheNextHeader()
    {
        // The voltage was 0x1341. Shifted by one, the frame still adds up.
        RoombaTape tape(Model::Oi);
        tape.exchange({148, 1, 22}, hex("13 03 16 41 80  13 03 16 13 41 80"));
        QCOMPARE(tape.recordsOf("sensors").size(), 1U);
        QCOMPARE(tape.state().sensors[PacketId::Voltage], 0x1341);
    }

    void aCreate1RunsItsScriptDeafToTheHost()
    {
        RoombaWire wire(u"model=create1"_s);
        wire.order({128, 131});
        const Bytes script{13, 137, 1, 44, 128, 0, 156, 1, 144, 137, 0, 0, 0, 0};
        wire.exchange({152}, 1ms);
        wire.exchange(script);
        QCOMPARE(wire.exchange({154}), script);
        wire.exchange({153}, 500ms);
        QCOMPARE(wire.exchange({137, 0, 0, 128, 0, 142, 35}), Bytes());
        QCOMPARE(wire.robot().outputs().wheels, (WheelSpeeds{300, 300}));
        wire.exchange({}, 2s);
        QVERIFY(!wire.robot().isMoving());
        VERIFY_NEAR(wire.simulator().body().pose().position.x, 0.4, 0.006);
    }

    void aCreate1WaitsForNoBump()
    {
        RoombaWire wire(u"model=create1"_s);
        wire.order({128, 131});
        wire.exchange({137, 1, 44, 128, 0}, 4s);
        wire.exchange({137, 0, 0, 128, 0, 158, 251});
        QCOMPARE(wire.exchange({142, 7}), Bytes());
        VERIFY_OK(wire.act(u"place start"_s));
        wire.exchange({});
        QCOMPARE(wire.exchange({142, 7}), Bytes{0});
        VERIFY_CONTAINS(describeCommands(Bytes{158, 251}, Model::Create1), u"end of event 5"_s);
    }

    void sciAnglesAreMillimetres()
    {
        RoombaTape tape(Model::Sci);
        for (const char *reply : {"ff00 0000 0000", "ff00 0000 00cb", "ff00 0000 fcd5"})
            tape.exchange({142, 2}, hex(reply));
        VERIFY_NEAR(numberIn(tape.recordsOf("pose").at(1), "heading_deg"), 90.16, 0.005);
        VERIFY_NEAR(numberIn(tape.recordsOf("sensors").at(2), "angle_deg"), -360.21, 0.005);
    }

    void encodersWrap()
    {
        VERIFY_NEAR(advanceMmAfter("fffa fffa", "0004 0004"), 4.44565, 1e-6);
        VERIFY_NEAR(advanceMmAfter("0004 0004", "fffa fffa"), -4.44565, 1e-6);
        VERIFY_NEAR(advanceMmAfter("7fff 7fff", "8000 8000"), 0.444565, 1e-6);
    }

    void groupsHaveTheirDocumentedSizes()
    {
        const std::map<int, std::size_t> sizes{{0, 26}, {1, 10},   {2, 6},    {3, 10},   {4, 14},  {5, 12},
                                               {6, 52}, {100, 80}, {101, 28}, {106, 12}, {107, 9}, {59, 0}};
        for (const auto &[id, size] : sizes)
            QCOMPARE(replySize(PacketId(id)), size);
        QCOMPARE(frameSize({PacketId::AllOfOi}), 84U);
        QCOMPARE_LE(frameSize(streamListFor(Model::Oi, 115200)), 172U);
        QCOMPARE_LE(frameSize(streamListFor(Model::Oi, 57600)), 86U);
        QVERIFY(streamListFor(Model::Oi, 19200).empty());
    }

    void truncationMatchesTheWorkedFigures()
    {
        QCOMPARE(truncationShare(100, 2), 0.01);
        QCOMPARE(truncationShare(100, 10), 0.05);
        VERIFY_NEAR(truncationShare(100, 1 / 0.015), 0.333, 0.001);
        QCOMPARE(truncationShare(66, 1 / 0.015), 1.0);
    }

    void infraredCodesHaveNames()
    {
        QCOMPARE(infraredName(255, Model::Sci), QString());
        QCOMPARE(infraredName(0, Model::Oi), QString());
        QCOMPARE(infraredName(132, Model::Sci), u"Remote: Spot"_s);
        QCOMPARE(infraredName(143, Model::Oi), u"Remote: Dock"_s);
        QCOMPARE(infraredName(250, Model::Sci), u"Dock: red, force field"_s);
        QCOMPARE(infraredName(165, Model::Oi), u"Dock: green, force field"_s);
        QCOMPARE(infraredName(162, Model::Oi), u"Virtual wall"_s);
        QCOMPARE(infraredName(0b0'0101'0'11, Model::Oi), u"Lighthouse 5: red"_s);
    }
};

BINNACLE_TEST(RoombaVectorTest)

} // namespace binnacle::test

#include "vector_test.moc"
