#include "core/families/helm/protocol/controls.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

namespace binnacle::test {

using namespace helm;

class HelmKeyTest : public QObject {
    Q_OBJECT

private slots:
    void crcMatchesMaxim() { QCOMPARE(crc8Maxim(asBytes("123456789")), 0xA1); }

    void everyTypedFormGivesTheSameKey()
    {
        for (const QString &typed : {u"AE0000030D45EB01"_s, u"01EB450D030000AE"_s, u"010000030D45EB"_s,
                                     u"0000030D45EB"_s, u"01-0000030d45eb"_s, u" ae 0000030d45eb 01\r\n"_s,
                                     u"01:EB:45:0D:03:00:00:AE"_s, u"01\u20130000030d45eb\u00a0"_s})
            QCOMPARE(valueOf(IButton::parse(typed)).name(), u"01-0000030d45eb"_s);
        QCOMPARE(valueOf(IButton::parse(u"EB450D030000"_s, IButton::SerialOrder::LowFirst)).serial, 0x030D45EBU);
        QCOMPARE(valueOf(IButton::parse(u"45eb"_s)).gameKey(), GameKey(0x45EB));
    }

    void oddIsRed()
    {
        QCOMPARE(Profile().teamOf(valueOf(IButton::parse(u"66000000FBC52B01"_s)).gameKey()), Team::Red);
        QCOMPARE(Profile().teamOf(valueOf(IButton::parse(u"F300000000123401"_s)).gameKey()), Team::Blue);
    }

    void illegalKeysSayWhy()
    {
        VERIFY_CONTAINS(errorText(IButton::parse(u"67000000FBC52B01"_s)), u"check byte"_s);
        VERIFY_CONTAINS(errorText(IButton::parse(u"A200000001B81C02"_s)), u"family 02"_s);
        VERIFY_CONTAINS(errorText(IButton::parse(u"0000000000000000"_s)), u"family 00"_s);
        VERIFY_CONTAINS(errorText(IButton::parse(u"FFFFFFFFFFFF"_s)), u"all FF"_s);
        VERIFY_CONTAINS(errorText(IButton::parse(u"0000"_s)), u"all 00"_s);
        VERIFY_CONTAINS(errorText(IButton::parse(u"C52"_s)), u"hex digits"_s);
    }

    void digitsThatFitBothOrdersAreQueried()
    {
        Bytes rom = hex("01 00 00 12 34 56 78 01");
        const auto fitsBoth = [&rom] { return crc8Maxim(rom) == 0 && crc8Maxim(Bytes(rom.rbegin(), rom.rend())) == 0; };
        for (int tried = 0; tried < 1 << 24 && !fitsBoth(); ++tried)
            std::memcpy(&rom[1], &tried, 3);
        VERIFY_CONTAINS(errorText(IButton::parse(toHex(rom))), u"either order"_s);
    }

    void linuxListsTouchedKeys()
    {
        const QTemporaryDir folder;
        for (const QString &name : {u"w1_bus_master1"_s, u"28-0000054c2ec2"_s, u"01-000000fbc52b"_s})
            QVERIFY(QDir(folder.path()).mkdir(name));
        QCOMPARE(valueOf(readOneWireKeys(folder.path())), std::vector{IButton{0xFBC52B}});
        VERIFY_CONTAINS(errorText(readOneWireKeys(folder.filePath(u"absent"_s))), u"adapter"_s);
    }

    void commandBytesFollowTheReference()
    {
        const Profile profile;
        QCOMPARE(Controls().encode(profile), (CommandBytes{0x88, 0x00}));
        QCOMPARE((Controls{1, 0, 1}.encode(profile)), (CommandBytes{0xF8, 0x0F}));
        QCOMPARE((Controls{-1, 1, 1, false, true}.encode(profile)), (CommandBytes{0x0F, 0x2F}));
        QCOMPARE((Controls{0.5, -0.5}.encode(profile).navigation), 0xC4);
        QCOMPARE(navigationFromSensors(profile, 0b100100), 0xBF);
        QCOMPARE(navigationFromSensors(profile, 0), 0x88);
    }

    void everyNavigationByteSurvivesEveryMapping()
    {
        for (int mapping = 0; mapping < 8; ++mapping) {
            Profile profile;
            profile.set(Setting::SpeedIsLowNibble, mapping & 1);
            profile.set(Setting::SpeedIsReversed, mapping >> 1 & 1);
            profile.set(Setting::DirectionIsReversed, mapping >> 2);
            for (int byte = 0; byte < 256; ++byte) {
                const CommandBytes bytes{std::uint8_t(byte), std::uint8_t(byte & 0x3F)};
                QCOMPARE(Controls::decode(profile, bytes).encode(profile), bytes);
            }
        }
    }
};

BINNACLE_TEST(HelmKeyTest)

} // namespace binnacle::test

#include "key_test.moc"
