#include "core/families/mavlink/driver/signing_key_filter.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

#include <random>

namespace binnacle::test {

using namespace mavlink;

namespace {

constexpr std::string_view heartbeatV1 = "fe09000101000000000002035103037851";
constexpr std::string_view heartbeatV2 = "fd090000000101000000000000000203510303e292";
/// By Mission Planner, with a key of zeros.
constexpr std::string_view signedText =
    "fd17010022ffbefd0000064d697373696f6e20506c616e6e657220312e332e3735f9a9dc89b6f808e913df20e7406783";

struct Framed {
    bool operator==(const Framed &) const = default;

    std::vector<Bytes> good;
    std::vector<Bytes> doubtful;
    std::uint64_t noiseBytes = 0;
};

Framed frameInPieces(ByteView stream, const std::function<std::size_t()> &pieceSize)
{
    Framed found;
    Framer framer;
    const auto keep = [&found](const Candidate &each) {
        (each.isGood() ? found.good : found.doubtful).push_back(toBytes(each.frame.bytes));
    };
    while (!stream.empty()) {
        const std::size_t size = std::min(pieceSize(), stream.size());
        framer.feed(stream.first(size), *Dialect::builtIn(), keep);
        stream = stream.subspan(size);
    }
    framer.flush(*Dialect::builtIn(), keep);
    found.noiseBytes = framer.noiseBytes();
    return found;
}

std::uint64_t lostAmong(std::initializer_list<int> sequences)
{
    LossCounter counter;
    for (const int sequence : sequences)
        counter.add(PeerId::Any, sequence);
    return counter.lost();
}

} // namespace

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void crcMatchesItsCheckValue() { QCOMPARE(crc16(asBytes("123456789")), 0x6F91); }

    void framesEqualTheReferenceVectors()
    {
        const Message heartbeat =
            messageOf("HEARTBEAT",
                      {{"type", 2}, {"autopilot", 3}, {"base_mode", 81}, {"system_status", 3}, {"mavlink_version", 3}});
        QCOMPARE(FrameWriter({1, 1}).write(heartbeat), hex(heartbeatV2));
        FrameWriter old({1, 1});
        old.setVersion2(false);
        QCOMPARE(old.write(heartbeat), hex(heartbeatV1));

        Message status = masksOf(0x2F, 0x2F, 0x0F);
        status.set("load", 250).set("voltage_battery", 12600).set("current_battery", -1);
        QCOMPARE(FrameWriter({1, 1}).write(status),
                 hex("fd1200000001010100002f0000002f0000000f000000fa003831ffff70e5"));
    }

    void onlyAnUnknownIncompatibilityFlagDropsAFrame()
    {
        const auto verdictWith = [](std::uint8_t incompatible, std::uint8_t compatible, std::size_t addedBytes) {
            Bytes frame = hex(heartbeatV2);
            frame.resize(frame.size() - 2);
            frame.resize(frame.size() + addedBytes);
            frame[1] += addedBytes;
            frame[2] = incompatible;
            frame[3] = compatible;
            appendLittleEndian(frame, crc16(50, crc16(ByteView(frame).subspan(1))));
            return Candidate::at(frame, *Dialect::builtIn()).verdict;
        };
        QCOMPARE(verdictWith(2, 0, 0), Candidate::Verdict::NoFrame);
        QCOMPARE(verdictWith(0, 0x80, 0), Candidate::Verdict::Good);
        QCOMPARE(verdictWith(0, 0, 40), Candidate::Verdict::Good);
    }

    void noNoiseCostsAGoodFrameHoweverTheStreamIsCut()
    {
        std::mt19937 random(4);
        FrameWriter writer({1, 1});
        std::vector<Bytes> frames;
        Bytes stream;
        for (int count = 0; count < 600; ++count) {
            writer.setVersion2(random() % 2 == 0);
            frames.push_back(writer.write(messageOf("SYS_STATUS", {{"load", 0xFDFE}, {"errors_comm", count}})));
            if (count % 3 == 0)
                append(stream, ByteView(frames.back()).first(random() % 12));
            for (auto noise = random() % 6; noise > 0; --noise)
                stream.push_back(random() % 2 == 0 ? 0xFD + random() % 2 : random());
            append(stream, frames.back());
        }
        const Framed whole = frameInPieces(stream, [&] { return stream.size(); });
        QVERIFY(whole.good == frames);
        QVERIFY(frameInPieces(stream, [] { return 1; }) == whole);
        QVERIFY(frameInPieces(stream, [&] { return 1 + random() % 90; }) == whole);
    }

    void aStrayStartByteDoesNotHoldBackAQuietLink()
    {
        MavlinkBench bench;
        bench.hear(hex("FE F0 00 00 00 03"));
        bench.hear(hex(heartbeatV2));
        QCOMPARE(bench.results.records.size(), 1U);
    }

    void eachPeerHasItsOwnParser()
    {
        MavlinkBench bench;
        const Bytes frame = hex(heartbeatV2);
        bench.hear(ByteView(frame).first(7), PeerId(1));
        bench.hear(hex(heartbeatV1), PeerId(2));
        bench.hear(ByteView(frame).subspan(7), PeerId(1));
        QCOMPARE(bench.results.records.size(), 2U);
    }

    void lossIsCountedForEachSource()
    {
        QCOMPARE(lostAmong({174, 176}), 1U);
        QCOMPARE(lostAmong({254, 1}), 2U);
        QCOMPARE(lostAmong({5, 5, 6}), 0U);
        QCOMPARE(lostAmong({5, 7, 6, 8}), 0U);
        QCOMPARE(lostAmong({90, 0, 1}), 0U);
        QCOMPARE(lostAmong({5, 8, 6, 9}), 1U);
        QCOMPARE(lostAmong({40, 41, 92, 42, 43, 93, 94, 44, 46}), 1U);

        MavlinkBench bench;
        for (const int component : {1, 1, 1, 100, 1, 100, 100, 1})
            bench.hear(messageOf("ATTITUDE"), {1, std::uint8_t(component)});
        QCOMPARE(bench.tracker.components().at(0).loss.lost() + bench.tracker.components().at(1).loss.lost(), 0U);
    }

    void aRealSignatureVerifiesOnceAndOnlyWithItsKey()
    {
        const Bytes frame = hex(signedText);
        Verifier verifier({});
        QCOMPARE(verifier.check({frame}, {}), Signature::Good);
        QCOMPARE(verifier.check({frame}, {}), Signature::Replayed);
        QCOMPARE(Verifier({1}).check({frame}, {}), Signature::WrongKey);
        QCOMPARE(Verifier({}).check({frame}, benchStart), Signature::Replayed);

        MavlinkBench keyless;
        keyless.hear(frame);
        QCOMPARE(keyless.tracker.components().at(0).signature, Signature::Unverified);
        QCOMPARE(keyless.eventTexts(), QStringList{u"Mission Planner 1.3.75"_s});
    }

    void withAKeyAnUnsignedVehicleIsFlaggedAndAnImpostorDropped()
    {
        const SigningKey key{7};
        MavlinkBench bench(key);
        bench.hear(heartbeatOf(Autopilot::Px4));
        VERIFY_CONTAINS(bench.tracker.caveats().value(0), u"PX4 1 does not sign"_s);
        bench.hear(FrameWriter({1, 1}, key).write(heartbeatOf(Autopilot::Px4), bench.now));
        QCOMPARE(bench.tracker.caveats(), QStringList());

        bench.hear(heartbeatOf(Autopilot::Px4, true));
        bench.hear(messageOf("RADIO_STATUS"));
        QVERIFY(!bench.tracker.components().at(0).isArmed());
        QVERIFY(bench.tracker.components()[0].find(ids::radioStatus));
        VERIFY_CONTAINS(bench.eventTexts(Event::Severity::Fault).value(0), u"no longer signed"_s);
    }

    void aKeyFileMayBeHexBytesOrAPassphrase()
    {
        // SHA-256 of "abc".
        const QByteArray digits = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
        const Bytes expected = hex(digits.toStdString());
        for (const QByteArray &content :
             QByteArrayList{digits, digits.toUpper() + "\r\n", "0x" + digits, QByteArray::fromHex(digits), "abc",
                            "\uFEFFabc\r\n", QByteArray::fromHex("fffe6100620063000d000a00")})
            QCOMPARE(toBytes(valueOf(parseSigningKey(viewOf(content)))), expected);
        VERIFY_CONTAINS(errorText(parseSigningKey(asBytes(" \n"))), u"empty"_s);
    }

    void aFrameThatCarriesAKeyIsTakenOutWhereverItIsCut()
    {
        Bytes stream = hex(heartbeatV2);
        append(stream, FrameWriter({255, 190}).write(messageOf("SETUP_SIGNING").set("secret_key", 0x55, 31)));
        append(stream, hex(heartbeatV1));
        for (std::size_t cut = 1; cut < stream.size(); ++cut) {
            SigningKeyFilter screen;
            Bytes passed = screen.redactSecrets(ByteView(stream).first(cut)).bytes;
            append(passed, screen.redactSecrets(ByteView(stream).subspan(cut)).bytes);
            QCOMPARE(passed, hex(std::string(heartbeatV2).append(heartbeatV1)));
        }
        MavlinkBench bench;
        bench.hear(stream);
        QCOMPARE(bench.results.records.size(), 2U);
    }

    void aWholeFrameIsNeverHeldBackWhateverItEndsIn()
    {
        for (const auto &key : {std::optional<SigningKey>(), std::optional(SigningKey{1})}) {
            FrameWriter writer({7, 1}, key);
            SigningKeyFilter byFrame;
            SigningKeyFilter byByte;
            int endsInStartByte = 0;
            for (int load = 0; load < 2000; ++load) {
                const Bytes frame = writer.write(messageOf("SYS_STATUS").set("load", load));
                endsInStartByte += int(frame.back() == startByteV2);
                QCOMPARE(byFrame.redactSecrets(frame).bytes, frame);
                Bytes passed;
                for (const std::uint8_t byte : frame)
                    append(passed, byByte.redactSecrets(Bytes{byte}).bytes);
                QCOMPARE(passed, frame);
            }
            QVERIFY(endsInStartByte > 0);
        }
    }

    void aPayloadThatLooksLikeTheStartOfAKeyIsNotHeldBack()
    {
        Message message = messageOf("GPS_STATUS", {{"satellite_used", 1}});
        message.set("satellite_prn", startByteV2, 0).set("satellite_prn", 200, 1).set("satellite_prn", 1, 8);
        const Bytes frame = FrameWriter({7, 1}).write(message);
        QCOMPARE(SigningKeyFilter().redactSecrets(frame).bytes, frame);
    }

    void noKeyPassesBehindAFrameThatLostItsEnd()
    {
        Message setup = messageOf("SETUP_SIGNING");
        for (std::size_t index = 0; index < 32; ++index)
            setup.set("secret_key", 0x55, index);
        const Bytes keyFrame = FrameWriter({255, 190}).write(setup);
        const Bytes before = FrameWriter({7, 1}, SigningKey{1}).write(messageOf("HEARTBEAT"));
        QCOMPARE(std::ranges::count(before, 0x55), 0);
        for (std::size_t kept = 0; kept <= before.size(); ++kept) {
            Bytes stream = toBytes(ByteView(before).first(kept));
            append(stream, keyFrame);
            for (std::size_t cut = 1; cut < stream.size(); ++cut) {
                // The rest either arrives, or the link closes first.
                for (const ByteView rest : {ByteView(stream).subspan(cut), ByteView()}) {
                    SigningKeyFilter screen;
                    Bytes passed = screen.redactSecrets(ByteView(stream).first(cut)).bytes;
                    append(passed, screen.redactSecrets(rest).bytes);
                    QCOMPARE(std::ranges::count(passed, 0x55), 0);
                }
            }
        }
    }
};

BINNACLE_TEST(WireTest)

} // namespace binnacle::test

#include "wire_test.moc"
