#include "core/families/mavlink/tracker/px4_event_table.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/played_log.h"

namespace binnacle::test {

using namespace mavlink;

namespace {

Message px4Event(std::uint32_t id, int level, int sequence)
{
    return messageOf("EVENT", {{"id", id}, {"log_levels", 0x60 | level}, {"sequence", sequence}});
}

std::uint32_t px4IdOf(std::string_view name)
{
    return Px4EventWords{name}.id();
}

} // namespace

class Px4EventsTest : public QObject {
    Q_OBJECT

private slots:
    void anIdIsTheHashOfItsName()
    {
        // These are the ids in PX4's own logs.
        QCOMPARE(px4IdOf("commander_health_summary"), 18'691'879U);
        QCOMPARE(px4IdOf("commander_arming_check_summary"), 27'825'120U);
    }

    void anUnknownEventHasItsSeverityAndNumber()
    {
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::Px4, true));
        bench.results.events.clear();
        for (const Message &event : {px4Event(77, 2, 1), px4Event(78, 8, 2), px4Event(79, 4, 3), px4Event(77, 2, 4)})
            bench.hear(event);
        QCOMPARE(bench.eventTexts(), (QStringList{u"PX4 event 77"_s, u"PX4 event 79"_s}));
        QCOMPARE(bench.eventTexts(Event::Severity::Fault), QStringList{u"PX4 event 77"_s});
        QVERIFY(bench.results.events[0].code == "px4.event" && !bench.results.events[0].speaker);
    }

    void aKnownEventIsListedEachTimeButNotWhenResent()
    {
        MavlinkBench bench;
        for (const int sequence : {1, 2, 1})
            bench.hear(px4Event(px4IdOf("commander_rc_lost"), 2, sequence));
        QCOMPARE(bench.eventTexts(), (QStringList{u"RC signal lost"_s, u"RC signal lost"_s}));
        QCOMPARE(bench.results.events[0].speaker, "1/1");
    }

    void anEventThatATextHasAnnouncedRaisesNoSecondAlert()
    {
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::Px4, true));
        bench.hear(messageOf("STATUSTEXT", {{"severity", 2}}).setText("text", "Manual control lost\t"));
        bench.hear(px4Event(px4IdOf("commander_rc_lost"), 2, 1));
        bench.hear(messageOf("STATUSTEXT", {{"severity", 2}}).setText("text", "Failsafe activated\t"));
        bench.hear(px4Event(px4IdOf("commander_failsafe_enter"), 2, 2).set("arguments", 4, 5));
        QCOMPARE(bench.eventTexts(Event::Severity::Fault).size(), 2);
        QCOMPARE(bench.eventTexts(Event::Severity::Warning).mid(2), QStringList{u"Failsafe: critical battery"_s});
    }

    void theRealLogsEventsDoNotFloodTheList()
    {
        SKIP_WITHOUT_SHARED_DATA();
        PlayedLog played(sharedPath(u"mavlink/logs/px4_quad_mavproxy_v2.tlog"_s), FamilyList({&mavlink::family()}));
        QCOMPARE(played.survey.countsByTopic.at("EVENT"), 518U);
        std::erase_if(played.events, [](const Event &event) { return event.code != "px4.event"; });
        QCOMPARE_LT(played.events.size(), 40U);
        QVERIFY(played.eventTexts().contains(u"Check fails: the GPS position drifts"));
        QVERIFY(std::ranges::all_of(played.events, [](const Event &event) { return event.speaker.has_value(); }));
    }
};

BINNACLE_TEST(Px4EventsTest)

} // namespace binnacle::test

#include "px4_events_test.moc"
