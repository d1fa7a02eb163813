#include "core/roomba/tracker.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

namespace binnacle::test {

using namespace roomba;

class RoombaCodecTest : public QObject {
    Q_OBJECT

    /// The `sensors` records that an SCI tracker makes of a reply, fed byte by byte.
    static std::vector<Record> sensorRecords(const Bytes &reply)
    {
        RoombaTracker tracker(Dialect::Sci);
        RecordList out;
        tracker.consume({Timestamp(1s), PacketKind::Sent, PeerId::Any, Bytes{142, 0}}, out);
        for (const std::uint8_t byte : reply)
            tracker.consume({Timestamp(1005ms), PacketKind::Received, PeerId::Any, Bytes{byte}}, out);
        tracker.advance(Timestamp(2s), out);
        std::erase_if(out.records, [](const Record &record) { return record.topic != "sensors"; });
        return out.records;
    }

private slots:
    void realRepliesDecode()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int checked = 0;
        for (const auto &[file, dialect] :
             {std::pair{u"sci_replies"_s, Dialect::Sci}, {u"oi770_replies"_s, Dialect::Oi}}) {
            for (const QJsonValueRef entry :
                 readJson(sharedPath(u"roomba/data/%1.json"_s.arg(file)))[u"cases"].toArray()) {
                const QJsonValue capture = entry;
                const auto request = PacketId(capture[u"request"][1].toInt());
                if (capture[u"request"][0] != 142 || replySize(request) == 0)
                    continue;
                const auto values = decodeReply(request, hex(capture[u"hex"].toString().toStdString()), dialect);
                QVERIFY(values);
                const QJsonObject expected = capture[u"values"].toObject();
                for (const QString &id : expected.keys())
                    QCOMPARE((*values)[PacketId(id.toInt())].value(), expected[id].toInt());
                ++checked;
            }
        }
        QCOMPARE_GE(checked, 9);
    }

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
        QVERIFY(!decodeReply(PacketId::Internal, Bytes(10), Dialect::Sci)->batteryShare());
    }

    void driveMatchesTheSpecification()
    {
        QCOMPARE((Drive{-200, 500}.encode()), (Bytes{137, 255, 56, 1, 244}));
        QCOMPARE(Drive().encode(), (Bytes{137, 0, 0, 128, 0}));
        QCOMPARE(Drive::fromWheels({-100, 100}, Dialect::Sci), (Drive{100, 1}));
        QCOMPARE(Drive::fromWheels({100, 300}, Dialect::Sci), (Drive{200, 258}));
        QCOMPARE(Drive::fromWheels({-80, -80}, Dialect::Sci), Drive{-80});
    }

    void sciIsStricterAboutModes()
    {
        QVERIFY(!modeAfter(Dialect::Sci, Mode::Passive, Opcode::Safe));
        QVERIFY(!modeAfter(Dialect::Sci, Mode::Passive, Opcode::Full));
        QVERIFY(!modeAfter(Dialect::Oi, Mode::On, Opcode::Safe));
        QCOMPARE(modeAfter(Dialect::Oi, Mode::Passive, Opcode::Full), Mode::Full);
    }

    void argumentsAreNeverTakenForOpcodes()
    {
        CommandSplitter splitter;
        std::vector<Bytes> commands;
        for (const std::uint8_t byte : Bytes{140, 0, 1, 128, 132, 200, 141, 0}) {
            if (const auto command = splitter.push(byte, Dialect::Sci))
                commands.push_back(*command);
        }
        QCOMPARE(commands, (std::vector<Bytes>{{140, 0, 1, 128, 132}, {141, 0}}));
    }
};

BINNACLE_TEST(RoombaCodecTest)

} // namespace binnacle::test

#include "codec_test.moc"
