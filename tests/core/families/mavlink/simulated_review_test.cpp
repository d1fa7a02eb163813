#include "core/families/mavlink/sim/simulated_log.h"
#include "core/flight/review/log_review.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

namespace binnacle::test {

namespace {

/// Returns the ids of the checks with a finding of at least that severity, sorted. Those of a crash's consequences are
/// left out.
QStringList troubledChecksOf(const Bytes &tlog, Finding::Severity lowest = Finding::Severity::Warning)
{
    const ScratchFolder folder;
    const LogReview review = valueOf(LogReview::of(openMavlinkLog(folder.put(u"a.tlog"_s, toByteArray(tlog)))));
    QStringList ids;
    for (const Finding &finding : review.vehicles.at(0).findings) {
        if (finding.severity >= lowest && !finding.isConsequence)
            ids << toQString(finding.check);
    }
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

} // namespace

class SimulatedReviewTest : public QObject {
    Q_OBJECT

private slots:
    void theSoundFlightHasNoFaultOrWarning()
    {
        for (const std::uint32_t seed : {1, 2, 3})
            QCOMPARE(troubledChecksOf(valueOf(mavlink::simulateTlog({}, seed))), QStringList());
    }

    void eachFaultIsFoundByItsCheck_data()
    {
        QTest::addColumn<QString>("check");
        for (const char *id :
             {"vibration", "estimator", "gps", "compass", "battery", "power", "ended-in-flight", "attitude", "motors",
              "crash", "rc", "link", "failsafe", "load", "reboot", "prearm", "sensor"})
            QTest::newRow(id) << toQString(id);
        QTest::newRow("clipping") << u"vibration"_s;
        QTest::newRow("resets") << u"estimator"_s;
        QTest::newRow("jamming") << u"gps"_s;
        QTest::newRow("compass-mismatch") << u"compass"_s;
        QTest::newRow("imbalance") << u"motors"_s;
    }
    void eachFaultIsFoundByItsCheck()
    {
        QFETCH(QString, check);
        const Options fault = Options::parse(toQString(QTest::currentDataTag()), u',');
        // The pilot mends the pre-arm failure before the flight.
        const auto lowest = check == u"prearm" ? Finding::Severity::Advice : Finding::Severity::Warning;
        const QStringList found = troubledChecksOf(valueOf(mavlink::simulateTlog(fault)), lowest);
        QVERIFY2(found.contains(check), qPrintable(found.join(u' ')));
    }

    void theSampleTellsItsStory()
    {
        QCOMPARE(troubledChecksOf(valueOf(mavlink::sampleTlog())),
                 (QStringList{u"battery"_s, u"failsafe"_s, u"vibration"_s}));
    }
};

BINNACLE_TEST(SimulatedReviewTest)

} // namespace binnacle::test

#include "simulated_review_test.moc"
