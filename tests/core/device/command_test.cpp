#include "core/device/live/live_session.h"
#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QSignalSpy>

namespace binnacle::test {

class CommandTest : public QObject {
    Q_OBJECT

    static const Family &roomba() { return *valueOf(builtInFamilies().find(u"roomba"_s)); }

    static Result<Arguments> parse(const QString &kind, const QString &text)
    {
        const Command command = valueOf(Command::parse(text));
        return valueOf(valueOf(builtInFamilies().find(kind))->findCommand(command.verb))->parse(command);
    }

    static std::optional<Reply> replyTo(CommandId id, const QSignalSpy &replies)
    {
        for (const QList<QVariant> &signal : replies) {
            if (signal.first().value<Reply>().command == id)
                return signal.first().value<Reply>();
        }
        return std::nullopt;
    }

private slots:
    void argumentsAreTyped()
    {
        QCOMPARE(valueOf(parse(u"roomba"_s, u"brushes ON 40 -20"_s)).integersFrom(0), (std::vector{100, 40, -20}));
        QCOMPARE(valueOf(parse(u"roomba"_s, u"go 12.5"_s)).number(0), 12.5);
        QCOMPARE(valueOf(parse(u"roomba"_s, u"go 12.5"_s)).integer(1, 250), 250);
        QCOMPARE(valueOf(parse(u"helm"_s, u"sensors 1 2 7"_s)).integersFrom(0), (std::vector{1, 2, 7}));
        QCOMPARE(errorText(parse(u"roomba"_s, u"drive 501"_s)),
                 u"MM_PER_S must be a whole number from -500 to 500, not \"501\""_s);
        QCOMPARE(errorText(parse(u"srv1"_s, u"pins 3"_s)), u"Usage: pins [OUTPUTS LEVELS]"_s);
        QCOMPARE(errorText(parse(u"helm"_s, u"pair 1"_s)), u"Usage: pair HELM BOAT|any [red|blue]"_s);
    }

    void everyVerbIsListedOnceWithItsHelp()
    {
        for (const Family *family : builtInFamilies()) {
            const std::vector<CommandSpec> &table = family->info().commands;
            for (const CommandSpec &spec : table) {
                QCOMPARE(std::ranges::count(table, spec.verb, &CommandSpec::verb), 1);
                QVERIFY2(!spec.help.isEmpty(), qPrintable(spec.verb));
            }
        }
    }

    void aRefusedCommandLeavesAMoveRunning_data()
    {
        QTest::addColumn<QString>("refused");
        QTest::newRow("a word for a number") << u"drive abc"_s;
        QTest::newRow("out of range") << u"wheels 900 900"_s;
    }

    void aRefusedCommandLeavesAMoveRunning()
    {
        QFETCH(const QString, refused);
        Station station(builtInFamilies());
        LiveSession &robot = *valueOf(station.connectTo(u"roomba+sim:?model=oi"_s, {u"mode safe"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(robot.disabledReason(u"turn"_s).isEmpty(), patienceMs);
        const QSignalSpy replies(&robot, &Session::replied);
        // This takes about three seconds, and a command that is typed is held for one.
        const CommandId turn = robot.submit(Command::of(u"turn"_s, 180));
        const CommandId slip = robot.submit(valueOf(Command::parse(refused)));
        QTRY_VERIFY_WITH_TIMEOUT(replyTo(turn, replies), patienceMs);
        VERIFY_CONTAINS(errorText(replyTo(slip, replies)->outcome), u"must be a whole number");
        VERIFY_OK(replyTo(turn, replies)->outcome);
    }

    void aRefusedMoveDoesNotKeepAKeyHeld()
    {
        Station station(builtInFamilies());
        LiveSession &robot = *valueOf(station.connectTo(u"roomba+sim:?model=oi"_s, {u"mode safe"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(robot.disabledReason(u"drive"_s).isEmpty(), patienceMs);
        robot.hold(Command::of(u"drive"_s, 100, 1));
        QTRY_COMPARE_WITH_TIMEOUT(robot.status().motion, Motion::Held, patienceMs);
        robot.submit({u"undock"_s});
        robot.release();
        QTRY_COMPARE_WITH_TIMEOUT(robot.status().motion, Motion::None, patienceMs);
    }

    void aBadScriptLeavesNoDevice()
    {
        Station station(builtInFamilies());
        VERIFY_CONTAINS(errorText(station.connectTo(u"roomba+sim:"_s, {u"mode safe"_s, u"fly"_s})),
                        u"no command \"fly\"");
        VERIFY_CONTAINS(errorText(station.connectTo(u"roomba+sim:"_s, {u"drive abc"_s})), u"MM_PER_S");
        QVERIFY(station.fleet().isEmpty());
    }

    void anEventIsRecordedWithItsCodeAndInEnglish()
    {
        Rig rig(roomba(), u"roomba+sim:"_s);
        QVERIFY(rig.runUntilReady());
        rig.forget();
        VERIFY_OK(rig.controller().stopAll(rig.now()));
        rig.pullCable();

        QStringList notes;
        for (const OwnedPacket &packet : rig.packets)
            notes << (packet.kind == PacketKind::Note ? toQString(asText(packet.bytes)) : QString());
        QVERIFY(
            notes.contains(uR"(event {"arguments":[],"code":"stop_all","sentence":"Stop all","severity":"warning"})"));
        QVERIFY(notes.contains(u"warning Stop all"));
        QCOMPARE(std::ranges::count(rig.results.events, u"Stop all"_s, &Event::text), 1);
        QCOMPARE(rig.results.events.back().arguments, QStringList{u"the cable was pulled"_s});
    }

    void anArgumentIsNeverTakenForAPlaceholder()
    {
        QCOMPARE((Event{.sentence = "%1 and %2, 5 %", .arguments = {u"%2"_s, u"b"_s}}).text(), u"%2 and b, 5 %"_s);
    }
};

BINNACLE_TEST(CommandTest)

} // namespace binnacle::test

#include "command_test.moc"
