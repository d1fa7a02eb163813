#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

class RoombaCodecTest : public QObject {
    Q_OBJECT

    /// The `sensors` records that an SCI tracker makes of a reply, fed byte by byte.
    static std::vector<Record> sensorRecords(const Bytes &reply)
    {
        RoombaTape tape(Model::Sci);
        tape.exchange({142, 0}, reply);
        return tape.recordsOf("sensors");
    }

private slots:
    void eachBitAloneSetsOneField_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("bit");
        const std::vector<std::pair<int, std::vector<const char *>>> bytes{
            {0, {"bump_right", "bump_left", "wheel_drop_right", "wheel_drop_left", "wheel_drop_caster"}},
            {1, {"wall"}},
            {2, {"cliff_left"}},
            {3, {"cliff_front_left"}},
            {4, {"cliff_front_right"}},
            {5, {"cliff_right"}},
            {6, {"virtual_wall"}},
            {7,
             {"overcurrent_side_brush", "overcurrent_vacuum", "overcurrent_main_brush", "overcurrent_right_wheel",
              "overcurrent_left_wheel"}},
            {11, {"button_max", "button_clean", "button_spot", "button_power"}}};
        for (const auto &[offset, names] : bytes) {
            for (std::size_t bit = 0; bit < names.size(); ++bit)
                QTest::newRow(names[bit]) << offset << int(bit);
        }
    }

    void eachBitAloneSetsOneField()
    {
        QFETCH(int, offset);
        QFETCH(int, bit);
        Bytes reply(26);
        reply[offset] = 1 << bit;
        const Record record = sensorRecords(reply).at(0);
        QStringList setFields;
        for (const Field &field : record.fields) {
            if (field.value == Value(true))
                setFields << toQString(field.name);
        }
        QCOMPARE(setFields, QStringList{toQString(QTest::currentDataTag())});
    }

    void signedValuesKeepTheirSign()
    {
        const Record record = sensorRecords(hex("00000000000000000000 ff00 ff38 fcd5 00 9c40 fa24 fb 8001 ffff")).at(0);
        QCOMPARE(*toDouble(*record.find("distance_mm")), -200);
        VERIFY_NEAR(*toDouble(*record.find("angle_deg")), -360.21, 0.005);
        QCOMPARE(*toDouble(*record.find("voltage_mv")), 40000);
        QCOMPARE(*toDouble(*record.find("current_ma")), -1500);
        QCOMPARE(*toDouble(*record.find("temperature_c")), -5);
        QCOMPARE(*toDouble(*record.find("charge_mah")), 32769);
    }

    void badRepliesGiveNoValues()
    {
        QVERIFY(sensorRecords(Bytes(25)).empty());
        QVERIFY(sensorRecords(Bytes(27)).empty());
        QVERIFY(sensorRecords(toBytes(asBytes("bat:   min 3  sec 21  mV 1"))).empty());
    }

    void anEmptyBatteryReportIsUnknown()
    {
        QVERIFY(!decodeReply({PacketId::Internal}, Bytes(10), Model::Sci)->batteryShare());
    }

    void driveMatchesTheSpecification()
    {
        QCOMPARE((Drive{-200, 500}.encode()), (Bytes{137, 255, 56, 1, 244}));
        QCOMPARE(Drive().encode(), (Bytes{137, 0, 0, 128, 0}));
        QCOMPARE(Drive::fromWheels({-100, 100}, Model::Sci), (Drive{100, 1}));
        QCOMPARE(Drive::fromWheels({100, 300}, Model::Sci), (Drive{200, 258}));
        QCOMPARE(Drive::fromWheels({-80, -80}, Model::Sci), Drive{-80});
    }

    void briefHitsAreHeld()
    {
        RoombaTape tape(Model::Sci);
        tape.exchange({142, 0}, hex("02000000000000004000 8404 0000 0000 00 3e80 0000 14 0500 0a88"));
        tape.exchange({142, 0}, hex("00000000000000000000 ff00 0000 0000 00 3e80 0000 14 0500 0a88"));
        const SensorValues held = tape.state().sensorHold.over(tape.state().sensors, tape.now);
        QVERIFY(held.isSet(Flag::BumpLeft));
        QCOMPARE(held.dirtLevel(), 64);
        QCOMPARE(held[PacketId::Infrared], 132);
        QCOMPARE(held[PacketId::Buttons], 4);
        QCOMPARE(tape.state().sensorHold.over(tape.state().sensors, tape.now + 1s), tape.state().sensors);
    }
};

BINNACLE_TEST(RoombaCodecTest)

} // namespace binnacle::test

#include "codec_test.moc"
