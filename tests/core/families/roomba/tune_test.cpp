#include "tests/core/families/roomba/bench.h"

namespace binnacle::test {

class RoombaTuneTest : public QObject {
    Q_OBJECT

private slots:
    void rtttlIsReadAsPeopleWriteIt()
    {
        const std::vector<Tune::Note> notes{{69, 4}, {85, 8, true}, {std::nullopt, 2}, {83, 4, true}};
        for (const char *text : {"Name:d=4,o=5,b=100:a4,8c#6.,2p,b.", "Name:d=4,o=5,b=100:a4,8c#.6,2p,h.,",
                                 "\xEF\xBB\xBFName: D=4, O=5, B=100:\r\n A4, 8.#C6,\r\n 2P, B.\r\n\x1A",
                                 "Name:b=100,o=4,l=15:a,8c_6.,2p,b5."}) {
            const Tune tune = valueOf(Tune::fromFile(asBytes(text)));
            QCOMPARE(tune, (Tune{u"Name"_s, 100, notes}));
            QCOMPARE(valueOf(Tune::fromRtttl(tune.toRtttl())), tune);
        }
        QCOMPARE(valueOf(Tune::fromRtttl(u"c"_s)), (Tune{{}, 63, {{84, 4}}}));
        QCOMPARE(valueOf(Tune::fromRtttl(u"A: B::c"_s)).name, u"A: B"_s);
    }

    void badTunesNameTheirFault()
    {
        const QMap<QString, QString> causes{{u"x:d=4:c,x,e"_s, u"Note 2"_s},
                                            {u"x:d=3:c"_s, u"d=3"_s},
                                            {u"x:b=0:c"_s, u"b=0"_s},
                                            {u"x::3c"_s, u"Note 1"_s},
                                            {u"x::c1"_s, u"range"_s},
                                            {u"x:d=4:"_s, u"no notes"_s},
                                            {u"x:b=90:c\ny:b=90:d"_s, u"several"_s},
                                            {u"c,"_s.repeated(2001), u"2000"_s},
                                            {u"c"_s.repeated(1'000'000), u"2000"_s}};
        for (const QString &text : causes.keys())
            VERIFY_CONTAINS(errorText(Tune::fromRtttl(text)), causes[text]);
    }

    void lengthsKeepTheTempo()
    {
        QCOMPARE(valueOf(Tune::fromRtttl(u":b=40:1a4"_s)).toSongs(), (std::vector<Song>{{{69, 255}, {69, 129}}}));
        Duration total{};
        for (const Song &song : valueOf(Tune::fromRtttl(u":b=140:"_s + u"16c,"_s.repeated(140))).toSongs())
            total += durationOf(song);
        QCOMPARE(total / 1ms, 15'000);
    }

    void aLongTuneIsPlayedWhole_data() { addModelRows(); }
    void aLongTuneIsPlayedWhole()
    {
        QFETCH(const QString, model);
        RoombaBench bench(model);
        VERIFY_OK(bench.run(u"mode safe"_s));
        const Timestamp start = bench.rig.now();
        VERIFY_OK(bench.run(u"play Scales:d=8,o=5,b=120:"_s + u"c,d,e,f,g,a,b,"_s.repeated(10)));
        VERIFY_NEAR(toSeconds(bench.rig.now() - start), 17.5, 0.4);
        QCOMPARE(bench.robot().sounded().size(), 70U);
        for (std::size_t note = 0; note < 70; ++note)
            QCOMPARE(bench.robot().sounded()[note], (SongNote{Bytes{72, 74, 76, 77, 79, 81, 83}[note % 7], 16}));
        QCOMPARE(bench.state().totals().dropped, 0U);
    }

    void theScheduleStartsARun()
    {
        RoombaBench bench(u"model=oi&poll=all"_s);
        VERIFY_OK(bench.run(u"clock sat 23:59;schedule sun=00:00"_s));
        bench.rig.run(59s);
        QVERIFY(!bench.robot().isMoving());
        bench.rig.run(2s);
        QVERIFY(bench.robot().isMoving());
        for (const char *bad : {"clock sat", "clock sat 24:00", "schedule mon=1:00 mon=2:00", "schedule monday"})
            QVERIFY2(!bench.run(toQString(bad)), bad);
    }
};

BINNACLE_TEST(RoombaTuneTest)

} // namespace binnacle::test

#include "tune_test.moc"
