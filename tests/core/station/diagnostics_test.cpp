#include "core/base/logging.h"
#include "core/station/built_in_families.h"
#include "core/station/diagnostics.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QSignalSpy>

namespace binnacle::test {

class DiagnosticsTest : public QObject {
    Q_OBJECT

private slots:
    void theyNameAPortThatFailedAndNoSecret()
    {
        logging::install(false);
        const Scratch folder;
        Station station(builtInFamilies());
        QSignalSpy failures(&station, &Station::failedToOpen);
        VERIFY_OK(station.connectTo(u"roomba+serial:"_s + folder.path(u"ttyGone"_s)));
        QVERIFY(failures.wait(patienceMs));
        VERIFY_OK(station.connectTo(u"mavlink+sim:?key-file="_s + folder.write(asBytes("open sesame"), u"hidden"_s)));
        const LiveSession &helm = *valueOf(station.connectTo(u"helm+sim:"_s, {u"key C52B"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(helm.status().isReady && logging::recentLines().join(u' ').contains(u"runs \"key\""),
                                 patienceMs);

        const QString text = diagnosticsText(station, u"offscreen"_s);
        VERIFY_CONTAINS(text, QString(u"Qt "_s + QString::fromUtf8(qVersion())));
        VERIFY_CONTAINS(text, u"binnacle.link: \"roomba\" failed:");
        VERIFY_CONTAINS(text, u"ttyGone");
        VERIFY_CONTAINS(text, u"mavlink+sim:?key-file, open");
        for (const QString &secret : {u"sesame"_s, u"hidden"_s, u"C52B"_s})
            QVERIFY2(!text.contains(secret), qPrintable(text));
    }
};

BINNACLE_TEST(DiagnosticsTest)

} // namespace binnacle::test

#include "diagnostics_test.moc"
