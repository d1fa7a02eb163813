#include "core/families/helm/game/profile_file.h"
#include "core/families/helm/protocol/frame_text.h"
#include "core/platform/files.h"
#include "tests/core/families/helm/helm_rig.h"

#include <QTemporaryDir>

namespace binnacle::test {

using namespace helm;

class HelmProfileTest : public QObject {
    Q_OBJECT

    static std::string fileWith(const std::string &values)
    {
        return "{\"format\": \"binnacle-helm-profile\", \"version\": 1,\n\"values\": {" + values + "}}";
    }

    static QString refusalOf(const std::string &values) { return errorText(readProfile(asBytes(fileWith(values)))); }

private slots:
    void theStandardProfileSurvivesItsFile() { QCOMPARE(valueOf(readProfile(writeProfile(Profile()))), Profile()); }

    void aFileAsTypedOnWindowsIsRead()
    {
        const std::string file = "\xEF\xBB\xBF"
            + fileWith("\r\n\"Ack.Header\": \" 0x9a\", \"time.beat_ms\": 250, \"key.odd_is_red\": false");
        const Profile profile = valueOf(readProfile(asBytes(file)));
        QCOMPARE(profile[Setting::AckHeader], 0x9A);
        QCOMPARE(profile.time(Setting::BeatTime), 250ms);
        QCOMPARE(profile.teamOf(GameKey(1)), Team::Blue);
    }

    void aBadProfileIsRefusedWithItsCause()
    {
        VERIFY_CONTAINS(refusalOf(R"("matched.byte2": "02")"), u"MATCHED and STAND_DOWN_RECEIVED"_s);
        VERIFY_CONTAINS(refusalOf(R"("no_action.byte1": "F8")"), u"NO_ACTION and NAVIGATION"_s);
        VERIFY_CONTAINS(refusalOf(R"("special.1_mask": "08")"), u"overlaps"_s);
        VERIFY_CONTAINS(refusalOf(R"("address.boat_2": "BC05")"), u"BC05"_s);
        VERIFY_CONTAINS(refusalOf(R"("ack.header": 10)"), u"in quotes"_s);
        VERIFY_CONTAINS(refusalOf(R"("ack.header": "100")"), u"0 to FF"_s);
        VERIFY_CONTAINS(refusalOf(R"("ack.heder": "10")"), u"ack.heder"_s);
        VERIFY_CONTAINS(refusalOf(R"("ack.header")"), u"Line 2"_s);
        VERIFY_CONTAINS(errorText(readProfile(asBytes(R"({"format": "binnacle-helm-profile", "version": 2})"))),
                        u"version"_s);
    }

    void aRemappedGameIsPlayedInItsOwnBytes()
    {
        const QTemporaryDir folder;
        const std::string file =
            fileWith(R"("ibutton.header": "A1", "key.low_byte_first": 1, "navigation.speed_in_low_nibble": 1,
            "no_action.header": "00", "no_action.byte1": "00", "address.boat_5": "1077", "special.pump_mask": "C0")");
        VERIFY_OK(writeFile(folder.filePath(u"p.json"_s), asBytes(file)));
        HelmRig bench(u"profile="_s + folder.filePath(u"p.json"_s));
        PERFORM(bench, "key C52B; wait-paired");
        QCOMPARE(bench.sent().front().text, u"FF FF A1 2B C5"_s);
        bench.rig.run(300ms);
        QCOMPARE(bench.sent().back().text, u"10 77 00 00 00"_s);
        PERFORM(bench, "steer 1 0; pump on");
        bench.rig.run(2s);
        QCOMPARE(bench.sent().back().text, u"10 77 02 8F C0"_s);
        QCOMPARE_GT(bench.state().ownBoat()->speedMPerS, 0.5);
    }

    void aProfileChangedInMidSessionIsRecorded()
    {
        HelmRig bench;
        const Profile changed = withAssigned(Profile(), Message::IButton, {0x33, 0xC5, 0x2B});
        VERIFY_OK(bench.rig.perform({u"profile"_s, {u"p.json"_s}, SharedBytes(writeProfile(changed))}));
        PERFORM(bench, "key C52B");
        QCOMPARE(bench.sent().back().text, u"FF FF 33 C5 2B"_s);
        QVERIFY(bench.rig.replaysExactly());
    }

    void everyKindOfFrameIsPutInWords()
    {
        const auto words = [](std::string_view frameData) {
            const FrameText text = FrameText::of({{}, PacketKind::Received, hex(frameData)}, Profile(), Role::Helm);
            return QStringList{text.peer, text.name, text.detail}.join(u'|');
        };
        QCOMPARE(words("81 AF05 28 00 080001"), u"Boat 5|MATCHED|08 00 01  ·  -40 dBm"_s);
        QCOMPARE(words("90 0013A200407E2BAA AF05 01 080002"), u"Boat 5|STAND_DOWN_RECEIVED|08 00 02"_s);
        QCOMPARE(words("80 0013A20012345678 5E 01 5478"), u"0013A20012345678|Unknown payload|54 78  ·  -94 dBm"_s);
        QCOMPARE(words("01 00 FFFF 00 01C52B"), u"All|IBUTTON|01 C5 2B  ·  key C52B"_s);
        QCOMPARE(words("89 7D 01"), u"Radio|Send status|frame 125: no acknowledgement"_s);
        QCOMPARE(words("88 04 414F 02"), u"Radio|AT AO|unknown command"_s);
        QCOMPARE(words("8A 01"), u"Radio|Modem status|watchdog reset"_s);
        QCOMPARE(words("23 11"), u"Radio|Unknown frame|23 11"_s);
    }
};

BINNACLE_TEST(HelmProfileTest)

} // namespace binnacle::test

#include "profile_test.moc"
