#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "tests/widgets/control_named.h"
#include "widgets/shell/connecting/connect_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace binnacle::test {

class ConnectDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aUdpListenerChoosesBetweenThisComputerAndTheNetwork()
    {
        Station station(builtInFamilies());
        ConnectDialog dialog(station, {}, nullptr);
        dialog.setKind(u"mavlink"_s);
        auto *address = controlNamed<QComboBox>(dialog, u"Address"_s);
        auto *listenTo = controlNamed<QComboBox>(dialog, u"Listen to"_s);
        QVERIFY(listenTo->isVisibleTo(&dialog) && !controlNamed<QLineEdit>(dialog, u"Host"_s)->isVisibleTo(&dialog));
        QCOMPARE(address->currentText(), u"mavlink+udpin://127.0.0.1:14550"_s);
        listenTo->setCurrentText(u"The network"_s);
        QCOMPARE(address->currentText(), u"mavlink+udpin://0.0.0.0:14550"_s);

        controlNamed<QComboBox>(dialog, u"Link"_s)->setCurrentText(u"TCP"_s);
        QVERIFY(!listenTo->isVisibleTo(&dialog));
        QCOMPARE(address->currentText(), u"mavlink+tcp://127.0.0.1:14550"_s);
    }

    void theStationCheckBoxAndTheListenerFollowARecentAddress()
    {
        Station station(builtInFamilies());
        ConnectDialog dialog(station, {}, nullptr);
        auto *address = controlNamed<QComboBox>(dialog, u"Address"_s);
        emit address->textActivated(u"mavlink+udpin://127.0.0.5:14551?station=1"_s);
        auto *box = controlNamed<QCheckBox>(dialog, u"Binnacle is the only ground station"_s);
        QVERIFY(box->isChecked());
        box->click();
        QCOMPARE(address->currentText(), u"mavlink+udpin://127.0.0.5:14551"_s);
        box->click();
        QCOMPARE(address->currentText(), u"mavlink+udpin://127.0.0.5:14551?station=1"_s);
    }
};

BINNACLE_TEST(ConnectDialogTest)

} // namespace binnacle::test

#include "connect_dialog_test.moc"
