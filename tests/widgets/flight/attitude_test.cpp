#include "tests/widgets/flight/log_bench.h"
#include "widgets/flight/attitude/attitude_panel.h"

namespace binnacle::test {

class AttitudeTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatIsKnownAndSaysWhatIsStale()
    {
        LogBench bench;
        AttitudePanel panel;
        bench.show(panel, {200, 145});
        auto &indicator = *panel.findChild<AttitudeIndicator *>();
        bench.open(MadeRoute(), 12s);
        QTRY_COMPARE_WITH_TIMEOUT(indicator.accessibleDescription(),
                                  u"Roll 30°, Pitch 0°, Speed –, Heading 90°, Height 12.0 m"_s, patienceMs);
        // With the right wing down, the ground rises on the right.
        const QImage picture = indicator.grab().toImage();
        QVERIFY(picture.pixelColor(5, 35).blue() > picture.pixelColor(5, 35).red());
        QVERIFY(picture.pixelColor(195, 35).blue() < picture.pixelColor(195, 35).red());

        bench.station.seek(MadeRoute::start + 60s);
        QTRY_COMPARE_WITH_TIMEOUT(
            indicator.accessibleDescription(),
            u"Roll 30° (10 s ago), Pitch 0° (10 s ago), Speed –, Heading 90° (10 s ago), Height 60.0 m"_s, patienceMs);
    }
};

BINNACLE_TEST(AttitudeTest)

} // namespace binnacle::test

#include "attitude_test.moc"
