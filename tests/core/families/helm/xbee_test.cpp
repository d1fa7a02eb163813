#include "core/families/helm/protocol/frame_reader.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

#include <rapidcheck.h>

namespace binnacle::test {

using namespace helm;

class XBeeTest : public QObject {
    Q_OBJECT

    static Bytes bytesOf(const QJsonValue &text)
    {
        return toBytes(viewOf(QByteArray::fromHex(text.toString().toLatin1())));
    }
    static QJsonDocument vectors() { return readJson(sharedPath(u"helm/xbee_vectors.json"_s)); }

    static std::vector<Bytes> readInPieces(ApiMode mode, ByteView input, std::size_t pieceSize)
    {
        FrameReader reader(mode);
        std::vector<Bytes> frames;
        for (std::size_t at = 0; at < input.size(); at += pieceSize)
            std::ranges::move(reader.read({}, input.subspan(at, std::min(pieceSize, input.size() - at))),
                              std::back_inserter(frames));
        return frames;
    }

    static Frame frameOf(const QJsonValue &vector)
    {
        const QJsonValue fields = vector[u"fields"];
        const auto byte = [&fields](QStringView name) { return std::uint8_t(fields[name].toInt()); };
        const Bytes address16 = bytesOf(fields[u"dest16"].toString() + fields[u"source16"].toString());
        return {FrameType(vector[u"type"].toInt()),
                byte(u"frame_id"),
                address16.empty() ? RadioAddress::None : RadioAddress(toNumber(address16)),
                toNumber(bytesOf(fields[u"dest64"].toString() + fields[u"source64"].toString())),
                byte(u"rssi"),
                byte(u"options"),
                byte(u"radius"),
                byte(u"retries"),
                byte(u"status"),
                byte(u"discovery"),
                fields[u"command"].toString().toStdString(),
                bytesOf(fields[u"data"])};
    }

private slots:
    void everyVectorDecodesAndEncodes()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QJsonArray frames = vectors()[u"frames"].toArray();
        QCOMPARE(frames.size(), 28);
        for (const QJsonValue vector : frames) {
            for (const ApiMode mode : {ApiMode::Plain, ApiMode::Escaped}) {
                const Bytes wire = bytesOf(vector[mode == ApiMode::Plain ? u"ap1" : u"ap2"]);
                QCOMPARE(toHex(frameOf(vector).encode(mode)), toHex(wire));
                for (const std::size_t pieceSize : {wire.size(), std::size_t(1)}) {
                    const std::vector<Bytes> read = readInPieces(mode, wire, pieceSize);
                    QCOMPARE(read.size(), 1U);
                    QCOMPARE(Frame::parse(read[0]), frameOf(vector));
                }
            }
        }
    }

    void damagedStreamsRecover()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QJsonArray frames = vectors()[u"frames"].toArray();
        std::map<QString, Bytes> byName;
        for (const QJsonValue vector : frames)
            byName[vector[u"name"].toString()] = frameOf(vector).frameData();
        const QJsonArray streams = vectors()[u"streams"].toArray();
        QCOMPARE(streams.size(), 6);
        for (const QJsonValue stream : streams) {
            std::vector<Bytes> expected;
            for (const QString &name : stream[u"expect"].toVariant().toStringList())
                expected.push_back(byName.at(name));
            for (const std::size_t pieceSize : {1000, 1})
                QCOMPARE(readInPieces(ApiMode(stream[u"api_mode"].toInt()), bytesOf(stream[u"input"]), pieceSize),
                         expected);
        }
    }

    void aStartByteInsideAPlainFrameIsData()
    {
        QCOMPARE(readInPieces(ApiMode::Plain, hex("7E0008 81BC032800027E00 17"), 1),
                 std::vector<Bytes>{hex("81BC032800027E00")});
    }

    void everyIdAndLengthSurvivesEscaping()
    {
        for (int id = 1; id <= 255; ++id) {
            const Frame frame{.type = FrameType::Send16, .id = std::uint8_t(id), .data = Bytes(id % 128, 0x7D)};
            const Bytes wire = frame.encode(ApiMode::Escaped);
            QCOMPARE(std::ranges::count(wire, 0x7E), 1);
            QCOMPARE(readInPieces(ApiMode::Escaped, wire, 1), std::vector<Bytes>{frame.frameData()});
        }
    }

    void aStrayByteIsCounted()
    {
        FrameReader reader(ApiMode::Plain);
        QCOMPARE(reader.read({}, hex("7E000389010075 55")).size(), 1U);
        QCOMPARE(reader.skippedBytes(), 1U);
        QVERIFY(!reader.deadline());
    }

    void silenceFreesFramesThatAFalseStartSwallowed()
    {
        FrameReader reader(ApiMode::Plain);
        QVERIFY(reader.read(Timestamp(1s), hex("7E0060 7E000389010075")).empty());
        QCOMPARE(reader.deadline(), Timestamp(1100ms));
        QCOMPARE(reader.expire(), std::vector<Bytes>{hex("890100")});
    }

    void shortAndUnknownFramesAreRefused()
    {
        QVERIFY(!Frame::parse(hex("81 AF 05 28")));
        QVERIFY(!Frame::parse(hex("23 11")));
    }

    void cutsNeverMatter()
    {
        QVERIFY(rc::check([] {
            const auto input = *rc::gen::container<Bytes>(
                300, rc::gen::element<std::uint8_t>(0x7E, 0x7D, 0, 0, 1, 2, 0xFD, 0xFE, 0xFF));
            const auto mode = *rc::gen::element(ApiMode::Plain, ApiMode::Escaped);
            RC_ASSERT(readInPieces(mode, input, *rc::gen::inRange(1, 20)) == readInPieces(mode, input, input.size()));
        }));
    }
};

BINNACLE_TEST(XBeeTest)

} // namespace binnacle::test

#include "xbee_test.moc"
