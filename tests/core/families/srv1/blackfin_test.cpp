#include "core/families/srv1/vision/pair_vision.h"
#include "tests/core/families/srv1/bench.h"

#include <QRegularExpression>

namespace binnacle::test {

class BlackfinTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view banner =
        "##Version - SRV-1 Blackfin w/PicoC v2.1 built:11:23:25 - Mar 22 2011\r\n";

    /// Tries every command, and gives back what was sent that `allowed` does not cover.
    static QStringList strangersAmongWrites(const QString &model, const QString &allowed)
    {
        Bench bench(u"ready=0&model="_s + model);
        (void)bench.rig.runUntilReady();
        const QString script =
            u"sample 1 30 37 26 33;fit 2 30 37 26 33;blobs 1;columns 1 vn;scan;watch 1 vs;infrared;"
            "pins 1 1;floor;wander on;stop;follow 2;stop;failsafe off;failsafe on;quality 2;lasers on;"
            "range;sonar;flash;speed high;turn left;size 320x240;all 8;swarm renumber;stop"_s;
        for (const QString &command : script.split(u';')) {
            bench.rig.perform(command);
            bench.rig.run(300ms);
        }
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(allowed),
                                         QRegularExpression::DotMatchesEverythingOption);
        QStringList strangers;
        for (const std::string &request : bench.writes()) {
            const QString text = QString::fromLatin1(request.data(), qsizetype(request.size()));
            if (!pattern.match(text).hasMatch())
                strangers << text;
        }
        return bench.writes().size() > 60 ? strangers : QStringList{u"too little was sent"_s};
    }

private slots:
    void neitherFamilyIsSentTheOthersLetters()
    {
        QCOMPARE(strangersAmongWrites(u"blackfin"_s, uR"(M...|[VIabfpDlR+0]|F\0\0|q2|v[rb][0-9A-F]|vc.\d{18}|z[rd])"_s),
                 QStringList());
        QCOMPARE(
            strangersAmongWrites(u"arm7"_s, uR"(M...|[VIbcfFBSmwW+0]|dr|d[dw]01|v[rbsn].|vg.{9}|vc.{13}|zr|@FFV)"_s),
            QStringList());
    }

    void readsTheDocumentedReplies()
    {
        Listener listener(banner);
        QCOMPARE(listener.tracker.state().model, Model::Blackfin);
        listener.exchange("vr3", "##vr 3 121 176 86 113 154 196\n\r");
        QCOMPARE(request::setBin(Model::Blackfin, 3, *listener.robot().bins[3]), "vc3121176086113154196");
        listener.exchange("vb3", "##vb3 2\r\n 120 - 10 40 5 30  \r\n 9 - 100 104 50 53  \r\n");
        const std::vector<Blob> expected{{{10, 40, 5, 30}, 120}, {{100, 104, 50, 53}, 9}};
        QVERIFY(listener.robot().blobs->blobs == expected && !listener.tracker.isWaiting());
        listener.exchange("vb4", "##vb\x04 120 - 10 40 5 30  \n 9 - 100 104 50 53  \n");
        listener.wait(200ms);
        QVERIFY(listener.robot().blobs->bin == 4 && listener.robot().blobs->blobs == expected);
        listener.exchange("p", "##ping 1000 0 250 0\r\n");
        QCOMPARE(std::get<std::int64_t>(*listener.results.records.back().find("a_mm")), 254);
        for (const char *reply : {"#A", "#d"}) {
            listener.exchange("A", reply);
            QVERIFY(listener.tracker.wasAnswered());
        }
        listener.exchange("g1", "##g1");
        QVERIFY(listener.tracker.wasAnswered());
    }

    void aLowBatteryIsOneFault()
    {
        Bench bench(u"model=blackfin&fault=low-battery"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(u"video off"_s));
        bench.rig.run(25s);
        QVERIFY(bench.rig.hasEvent(u"battery is low"_s));
        QCOMPARE(std::ranges::count(bench.rig.results.events, Event::Severity::Fault, &Event::severity), 1);
    }

    void minusOneBlobsIsTooMany()
    {
        Bench bench(u"model=blackfin&fault=too-many-blobs"_s);
        QVERIFY(bench.rig.runUntilReady());
        QCOMPARE(valueOf(bench.rig.perform(u"blobs 1"_s)), u"Too many blobs");
        QCOMPARE(bench.state().robot.blobs->blobs.capacity(), 0);
    }

    void drivesSeesAndSenses()
    {
        Bench bench(u"model=blackfin&baud=921600"_s);
        QVERIFY(bench.rig.runUntilReady());
        VERIFY_OK(bench.rig.perform(boxCommand(u"fit"_s, 12, orangeBallCells)));
        VERIFY_OK(bench.rig.perform(u"blobs 12"_s));
        const Blob ball = bench.state().robot.blobs->blobs.at(0);
        VERIFY_NEAR((ball.box.x1 + ball.box.x2) / 2.0, 135, 3);
        const auto predicted =
            pairBlobs(pairMask(*Picture::fromJpeg(*bench.state().frame->jpeg), *bench.state().robot.bins[12]));
        VERIFY_NEAR(predicted->at(0).count, ball.count, 0.1 * ball.count);

        const std::size_t usualBytes = bench.state().frame->jpeg->size();
        VERIFY_OK(bench.rig.perform(u"quality 1"_s));
        bench.rig.run(1s);
        QVERIFY(bench.state().frame->jpeg->size() > usualBytes * 3 / 2);
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"size 1280x1024"_s)), u"OV7725");
        VERIFY_CONTAINS(errorText(bench.rig.perform(u"wander on"_s)), u"Blackfin has no wander");
        VERIFY_OK(bench.rig.perform(u"sim place 1.244 0.744 0"_s));
        QCOMPARE(valueOf(bench.rig.perform(u"range"_s)), u"40 cm");
        QCOMPARE(valueOf(bench.rig.perform(u"sonar"_s)), u"399 mm, 199 mm, 1687 mm, not fitted");
        VERIFY_OK(bench.rig.perform(u"key 2"_s));
        QVERIFY(bench.body().tracks == (Tracks{-40, -40}));
        bench.rig.pullCable();
        bench.rig.run(2200ms);
        QVERIFY(!bench.body().tracks.isMoving());
        QVERIFY(bench.rig.replaysExactly());
    }

    void theSimulatorIgnoresItsKeypadUntilAMotorCommand()
    {
        Wire wire(u"model=blackfin"_s);
        QCOMPARE(wire.ask("8"), "#8");
        QVERIFY(!wire.body().tracks.isMoving());
        QCOMPARE(wire.ask("B"), "#?");
        QCOMPARE(wire.ask("vc3121176086113154196"), "##vc 3\r\n");
        QCOMPARE(wire.ask("vr3"), "##vr 3 121 176 86 113 154 196\r\n");
    }
};

BINNACLE_TEST(BlackfinTest)

} // namespace binnacle::test

#include "blackfin_test.moc"
