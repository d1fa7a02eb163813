#include "tests/core/families/roomba/bench.h"

#include <QJsonArray>
#include <QJsonObject>

namespace binnacle::test {

/// What real robots sent, fed to the tracker.
class RoombaCaptureTest : public QObject {
    Q_OBJECT

    static QJsonArray casesIn(const QString &name)
    {
        return readJson(sharedPath(u"roomba/data/%1.json"_s.arg(name)))[u"cases"].toArray();
    }

    static Bytes requestOf(const QJsonValue &capture)
    {
        Bytes request;
        for (const QJsonValueRef byte : capture[u"request"].toArray())
            request.push_back(byte.toInt());
        return request;
    }

    static Bytes bytesOf(const QJsonValue &capture)
    {
        if (capture[u"hex"].isString())
            return hex(capture[u"hex"].toString().toStdString());
        return toBytes(viewOf((capture[u"lines"].toVariant().toStringList().join(u"\r\n"_s) + u"\r\n"_s).toLatin1()));
    }

    static QJsonObject toJson(const SensorValues &values)
    {
        QJsonObject object;
        for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis; id = id + 1) {
            if (values[id])
                object[QString::number(int(id))] = *values[id];
        }
        return object;
    }

private slots:
    void init() { SKIP_WITHOUT_SHARED_DATA(); }

    void everyReplyDecodes()
    {
        int checked = 0;
        for (const QString &file : {u"sci_replies"_s, u"oi770_replies"_s, u"create2_angle_fault"_s}) {
            for (const QJsonValueRef entry : casesIn(file)) {
                const QJsonValue capture = entry;
                RoombaTape tape(file.startsWith(u"sci") ? Model::Sci : Model::Oi);
                tape.exchange(requestOf(capture), bytesOf(capture));
                QCOMPARE(toJson(tape.state().sensors), capture[u"values"].toObject());
                QCOMPARE(tape.recordsOf("sensors").size(), 1U);
                // A first reading holds earlier motion.
                QCOMPARE(tape.state().odometry.pose(), world::Pose());
                ++checked;
            }
        }
        QCOMPARE(checked, 17);
    }

    void streamsDecodeHoweverTheyAreCut()
    {
        const QJsonValue capture = casesIn(u"oi770_streams"_s).at(0);
        const Bytes bytes = bytesOf(capture);
        for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
            StreamReader reader(idsIn(requestOf(capture)), Model::Oi);
            QJsonArray frames;
            for (const ByteView part : {ByteView(bytes).first(cut), ByteView(bytes).subspan(cut)}) {
                for (const StreamReader::Piece &piece : reader.receive(part)) {
                    QVERIFY(piece.skipped.empty());
                    frames << toJson(piece.frame.value());
                }
            }
            QVERIFY(reader.flush().empty());
            QCOMPARE(frames, capture[u"frames"].toArray());
        }
    }

    void framesOfAnEarlierStreamAreNotTaken()
    {
        const QJsonValue capture = casesIn(u"oi770_streams"_s).at(1);
        RoombaTape tape(Model::Oi);
        tape.exchange(requestOf(capture), bytesOf(capture));
        QVERIFY(tape.recordsOf("sensors").empty());
        QVERIFY(looksLikeStream(bytesOf(capture)));

        tape.exchange({148, 1, 35}, bytesOf(capture));
        QJsonArray frames;
        for (const Record &record : tape.recordsOf("sensors"))
            frames << QJsonObject{{u"35"_s, numberIn(record, "interface_mode")}};
        QCOMPARE(frames, capture[u"frames"].toArray());
    }

    void bannersAreRead()
    {
        const QJsonArray cases = casesIn(u"text"_s);
        for (int place = 0; place < 3; ++place) {
            const QJsonValue expected = cases[place][u"expect"];
            RoombaTracker tracker({});
            RecordList out;
            tracker.consume({Timestamp(1s), PacketKind::Received, PeerId::Any, bytesOf(cases[place])}, out);
            QCOMPARE(tracker.state().firmware, expected[u"version"].toString());
            QCOMPARE(tracker.state().mode, expected[u"asleep"].toBool() ? Mode::Sleep : Mode::On);
            QCOMPARE(tracker.state().model == Model::Create1, expected[u"dialect"] == u"C1"_s);
            VERIFY_CONTAINS(out.events.front().text(), cases[place][u"lines"][0].toString());
        }
    }

    void chargingReportsAreRead()
    {
        const QMap<QString, std::string_view> fields{{u"min"_s, "minutes"},        {u"sec"_s, "seconds"},
                                                     {u"mV"_s, "voltage_mv"},      {u"mA"_s, "current_ma"},
                                                     {u"degC"_s, "temperature_c"}, {u"mAh"_s, "charge_mah"},
                                                     {u"state"_s, "charger_state"}};
        const QJsonArray cases = casesIn(u"text"_s);
        for (const int place : {3, 4}) {
            RoombaTape tape(Model::Oi);
            tape.receive(bytesOf(cases[place]));
            const QJsonArray expected = cases[place][u"expect"].toArray();
            const std::vector<Record> records = tape.recordsOf("charging");
            QCOMPARE(std::ssize(records), expected.size());
            for (qsizetype line = 0; line < expected.size(); ++line) {
                const QJsonObject values = expected[line].toObject();
                QCOMPARE(std::ssize(records[line].fields), values.size());
                for (const QString &name : values.keys())
                    QCOMPARE(numberIn(records[line], fields[name]), values[name].toDouble());
            }
        }
    }

    void noStretchOfAnyTextPassesForAReply()
    {
        int tried = 0;
        for (const QJsonValueRef capture : casesIn(u"text"_s)) {
            const Bytes text = bytesOf(capture);
            for (const PacketId group :
                 {PacketId::AllBasic, PacketId::External, PacketId::Chassis, PacketId::Internal}) {
                for (std::size_t start = 0; start + replySize(group) <= text.size(); ++start, ++tried)
                    QVERIFY(!decodeReply({group}, ByteView(text).subspan(start, replySize(group)), Model::Oi));
            }
        }
        QCOMPARE_GT(tried, 2000);
    }

    void textAroundARealReplyGoesToTheLog()
    {
        const Bytes reply = bytesOf(casesIn(u"oi770_replies"_s).at(3));
        Bytes spoilt = bytesOf(casesIn(u"text"_s).at(5));
        append(spoilt, reply);
        RoombaTape tape(Model::Oi);
        tape.exchange({142, 3}, spoilt);
        QVERIFY(tape.recordsOf("sensors").empty());
        VERIFY_CONTAINS(tape.out.events.at(0).text(), u"Flash C successful"_s);
        tape.exchange({142, 3}, reply);
        QCOMPARE(tape.state().sensors[PacketId::Voltage], 16699);
    }

    void hoursOfChargingTextTakeNoMoreRoom()
    {
        RoombaTracker tracker({});
        RecordSink discard;
        const std::string_view line = "bat:   min 3  sec 21  mV 15558  mA 1491  deg-C 23\r\n";
        for (Timestamp time; time < Timestamp(2h); time += 1s) {
            // The window holds a copy at all times.
            const std::unique_ptr<Tracker> shown = tracker.clone();
            tracker.consume({time, PacketKind::Received, {}, asBytes(line)}, discard);
        }
        QCOMPARE(tracker.state().textLines.size(), 30);
        QCOMPARE_LT(tracker.state().textLines.capacity(), 200);
    }

    void oldFirmwaresAngleGivesWayToTheEncoders()
    {
        const QJsonValue capture = casesIn(u"create2_angle_fault"_s).at(0);
        RoombaTape tape(Model::Oi);
        tape.exchange({142, 2}, Bytes(6));
        tape.exchange({149, 2, 43, 44}, hex("0000 0000"));
        tape.exchange(requestOf(capture), bytesOf(capture));
        tape.exchange({149, 2, 43, 44}, hex("f983 067d"));
        VERIFY_NEAR(numberIn(tape.recordsOf("pose").back(), "heading_deg"), 360.07, 0.005);
    }
};

BINNACLE_TEST(RoombaCaptureTest)

} // namespace binnacle::test

#include "capture_test.moc"
