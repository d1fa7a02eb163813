#include "tests/e2e/test_window.h"
#include "widgets/panels/events/event_view.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace binnacle::test {

class EventsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleFlightListsAllItsEventsAndTakesNotes()
    {
        TestWindow ui;
        ui.click(ui.find<QToolButton>(u"Review a sample flight"_s));
        Timeline &timeline = ui.station().timeline();
        QTRY_VERIFY_WITH_TIMEOUT(timeline.hasData() && timeline.isSettled(), patienceMs);
        const Replay &log = *timeline.logs().at(0);
        VERIFY_CONTAINS(log.sourceName(), u"simulated"_s);
        ui.station().player().pause();
        ui.station().seek(timeline.span().from + 9s);

        const Panel &panel = ui.panel(u"events"_s);
        const auto &events = ui.find<EventView>({}, &panel);
        QTRY_VERIFY_WITH_TIMEOUT(events.chosenText().contains(u"Battery Failsafe"), patienceMs);
        const auto lastPassed = [&events] {
            return events.model()->index(events.passedRowCount().value_or(0) - 1, EventModel::TextColumn).data();
        };
        QTRY_COMPARE_WITH_TIMEOUT(lastPassed(), u"“Arming motors”"_s, patienceMs);

        const auto answer = [&ui](const QString &text) {
            ui.activate(ui.find<QInputDialog>());
            ui.type(text);
            ui.press(u"Return"_s);
        };
        ui.find<QComboBox>(u"Severity"_s, &panel).setCurrentText(u"Notes"_s);
        ui.press(u"ctrl+shift+b"_s);
        answer(u"<b>Gust"_s);
        QTRY_COMPARE_WITH_TIMEOUT(events.chosenText(), u"00:09\tNote\t<b>Gust\n"_s, patienceMs);

        ui.activate(ui.window());
        ui.click(*events.viewport(), QPoint(40, 8));
        ui.press(u"F2"_s);
        answer(u"Bird"_s);
        QTRY_COMPARE_WITH_TIMEOUT(events.chosenText(), u"00:09\tNote\tBird\n"_s, patienceMs);
        QVERIFY(valueOf(readBookmarks(log.log()->file())) == (std::vector<Bookmark>{{9s, u"Bird"_s}}));
        QCOMPARE(log.overview().remarks.size(), 1U);

        ui.activate(ui.window());
        ui.click(*events.viewport(), QPoint(90, 8));
        ui.press(u"Delete"_s);
        const QList<QAbstractButton *> buttons = ui.find<QMessageBox>().buttons();
        ui.click(**std::ranges::find(buttons, u"Remove"_s, &QAbstractButton::text));
        QTRY_VERIFY_WITH_TIMEOUT(log.overview().remarks.empty() && events.chosenText().isEmpty(), patienceMs);
    }
};

BINNACLE_TEST(EventsWindowTest)

} // namespace binnacle::test

#include "events_test.moc"
