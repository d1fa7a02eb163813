#include "core/families/srv1/protocol/describe.h"
#include "core/families/srv1/protocol/xmodem.h"
#include "core/world/dice.h"
#include "tests/core/families/srv1/bench.h"

namespace binnacle::test {

class DescribeTest : public QObject {
    Q_OBJECT

private slots:
    void theDocumentedCommandsArePutInWords()
    {
        using namespace std::string_view_literals;
        const auto arm7 = [](std::string_view bytes) { return describeWrite(Model::Arm7, bytes, false); };
        QCOMPARE(arm7("\x4D\x32\xCE\x14"), u"Left track 50, right track -50, for 200 ms"_s);
        QCOMPARE(arm7("M22\0"sv), u"Left track 50, right track 50"_s);
        QCOMPARE(arm7("vg010200515"), u"Sample bin 0 from x 16-32, y 5-21"_s);
        QCOMPARE(arm7("vc379B056719AC4"), u"Set bin 3 to Y 121-176, U 86-113, V 154-196"_s);
        QCOMPARE(arm7("dd15"), u"Make the pins of mask 21 outputs"_s);
        QCOMPARE(arm7("@275@FFw"), u"Robot 27: Stop; All robots: Wander"_s);
        QCOMPARE(arm7("my name is srv-1\0"sv), u"Text for the flash, length 16"_s);
        QCOMPARE(arm7("vgZ10200515"), QString());
        QCOMPARE(arm7("vc3"), QString());
        QCOMPARE(describeWrite(Model::Arm7, "8", true), u"Input for the running program"_s);
    }

    void theSameLetterMeansAnotherThingToABlackfin()
    {
        QCOMPARE(describeWrite(Model::Arm7, "f", false), u"Failsafe on"_s);
        QCOMPARE(describeWrite(Model::Blackfin, "f", false), u"Failsafe off"_s);
        QCOMPARE(describeWrite(Model::Blackfin, "b", false), u"Pictures of 320x240"_s);
        QCOMPARE(describeWrite(Model::Blackfin, "vc3121176086113154196", false),
                 u"Set bin 3 to Y 121-176, U 86-113, V 154-196"_s);
        QCOMPARE(describeWrite(Model::Blackfin, xmodem::block(200, "x"), false), u"XMODEM block 200"_s);
    }

    void allThatTheDriverSendsIsUnderstood()
    {
        for (const QString &model : {u"arm7"_s, u"blackfin"_s}) {
            Bench bench(u"model="_s + model);
            QVERIFY(bench.rig.runUntilReady());
            for (const QString &command :
                 u"sample 1 30 37 26 33;fit 2 30 37 26 33;blobs 1;columns 1 vf;scan;pins 1 1;floor;"
                 "wander on;stop;failsafe off;quality 2;lasers on;range;flash;speed high;"
                 "turn left;key 7;move 40 40 100;size 640x480;swarm assign;all 8;stop"_s.split(u';'))
                bench.rig.perform(command);
            QCOMPARE_GT(bench.writes().size(), 40U);
            for (const std::string &write : bench.writes())
                QVERIFY2(!family().describeSent(bench.rig.tracker(), asBytes(write)).isEmpty(), write.c_str());
        }
    }

    void nonsenseStaysOnOneLine()
    {
        constexpr std::string_view alphabet("@Mvdgcqz0F1\n\0\x01\xFF", 15);
        world::Dice dice(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string bytes(dice.below(24), ' ');
            std::ranges::generate(bytes, [&] { return alphabet[dice.below(int(alphabet.size()))]; });
            QVERIFY(!describeWrite(Model(round % 3), bytes, false).contains(u'\n'));
        }
    }
};

BINNACLE_TEST(DescribeTest)

} // namespace binnacle::test

#include "describe_test.moc"
