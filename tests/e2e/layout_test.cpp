#include "app/gui/language.h"
#include "tests/e2e/test_window.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

namespace binnacle::test {

class LayoutTest : public QObject {
    Q_OBJECT

    static QStringList whatIsClippedIn(const PanelDock &dock)
    {
        QStringList clipped;
        const auto &scroller = *dock.findChild<QScrollArea *>();
        if (scroller.horizontalScrollBar()->maximum() > 0 || scroller.verticalScrollBar()->maximum() > 0)
            clipped << u"%1 by %2x%3"_s.arg(dock.objectName())
                           .arg(scroller.horizontalScrollBar()->maximum())
                           .arg(scroller.verticalScrollBar()->maximum());
        for (const QWidget *widget : dock.findChildren<QWidget *>()) {
            const bool isOneLine = widget->inherits("QAbstractButton")
                || (widget->inherits("QLabel") && !widget->property("wordWrap").toBool());
            const QString text = widget->property("text").toString();
            if (isOneLine && widget->isVisible() && widget->width() < widget->sizeHint().width()
                && widget->width() < widget->fontMetrics().horizontalAdvance(text))
                clipped << dock.objectName() + u": "_s + text;
        }
        return clipped;
    }

private slots:
    void everyPanelFitsTheSmallestScreen_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : availableLanguages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyPanelFitsTheSmallestScreen()
    {
        QFETCH(const QString, code);
        const QScopeGuard restore([usual = QLocale()] {
            applyLanguage(u"en"_s);
            QLocale::setDefault(usual);
        });
        applyLanguage(code);
        TestWindow ui;
        ui.station().startDemo();
        for (const LiveSession *device : ui.station().fleet().devices())
            QTRY_VERIFY_WITH_TIMEOUT(device->status().isReady, patienceMs);
        QStringList clipped;
        for (const QString &id : u"overview srv1 roomba mavlink helm camera"_s.split(u' ')) {
            if (id == u"camera")
                VERIFY_OK(ui.window().openItem(u"camera+sim:"_s));
            ui.window().showWorkspace(id);
            for (const PanelDock *dock : ui.window().workspace().findChildren<PanelDock *>()) {
                if (dock->isHidden())
                    continue;
                QSignalSpy updates(ui.panel(dock->objectName()).session(), &Session::updated);
                QVERIFY(updates.wait(patienceMs) && updates.wait(patienceMs));
                clipped << whatIsClippedIn(*dock);
            }
        }
        QCOMPARE(ui.window().size(), QSize(1366, 768));
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(u"; "_s)));
    }
};

BINNACLE_TEST(LayoutTest)

} // namespace binnacle::test

#include "layout_test.moc"
