#include "core/families/helm/game/boat_machine.h"
#include "core/families/helm/game/helm_machine.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace helm;

/// Helm 3, boat 5 and key C52B. Each table lists what a message does in a state; every other pair must do nothing.
class HelmMachineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        std::string_view state;
        /// In hex.
        std::string_view answer;
    };
    using Table = std::map<std::pair<std::string_view, std::string_view>, Outcome>;

    static constexpr RadioAddress helmAddress{0xBC03};
    static constexpr RadioAddress boatAddress{0xAF05};
    static constexpr RadioAddress admiralAddress{0xBCFF};
    static constexpr Timestamp start{100s};

    static constexpr std::array<std::string_view, 10> peerMessages{"01 C5 2B", "01 12 34", "02 88 00", "02 F8 0F",
                                                                   "08 00 01", "08 00 02", "10 04 05", "80 08 02",
                                                                   "80 04 01", "55 00 00"};
    static constexpr std::array<std::string_view, 9> commands{
        "04 00 01", "04 00 02", "04 00 04", "04 00 08", "04 00 10", "04 00 20", "04 00 40", "04 00 80", "04 00 03"};

    const Profile m_profile;

    std::optional<Transmission> tell(auto &machine, RadioAddress from, std::string_view payload,
                                     Timestamp now = start) const
    {
        return machine.receive(m_profile, now, from, *toPayload(hex(payload)));
    }

    static QString textOf(const std::optional<Transmission> &sent) { return sent ? toHex(sent->payload) : QString(); }

    [[nodiscard]] std::map<std::string_view, HelmMachine> helmStates() const
    {
        std::map<std::string_view, HelmMachine> states;
        const auto derive = [&](std::string_view name, std::string_view from, RadioAddress sender,
                                std::string_view payload) {
            tell(states.emplace(name, states.at(from)).first->second, sender, payload);
        };
        states.emplace("1", false);
        states.emplace("2", false).first->second.touch(GameKey(0xC52B));
        derive("2c", "2", boatAddress, "01 C5 2B");
        derive("3a", "2", boatAddress, "08 00 01");
        derive("3b", "3a", admiralAddress, "04 00 02");
        derive("3c", "3b", boatAddress, "08 00 02");
        derive("3d", "3b", admiralAddress, "04 00 04");
        return states;
    }

    static std::string labelOf(const HelmMachine &machine)
    {
        const std::string label = std::array{"1", "2", "2c", "3a", "3b", "3c", "3d"}[std::size_t(machine.phase())];
        return machine.activeGoal() ? label + ' ' + teamNames().at(int(*machine.activeGoal())).toStdString() : label;
    }

    [[nodiscard]] std::map<std::string_view, BoatMachine> boatStates(PairingForm form) const
    {
        std::map<std::string_view, BoatMachine> states{{"1", BoatMachine(form)}};
        BoatMachine boat(form);
        boat.touch(start, GameKey(0xC52B));
        states["2a"] = boat;
        for (const auto &[name, payload] : {std::pair{"2b", "01 C5 2B"}, {"3", "02 88 00"}, {"3 moving", "02 F8 0F"}}) {
            tell(boat, helmAddress, payload);
            states[name] = boat;
        }
        tell(boat, admiralAddress, "04 00 01");
        states["3 penalty"] = boat;
        return states;
    }

    static std::string labelOf(const BoatMachine &boat)
    {
        if (boat.state() != PairingState::Paired)
            return boat.helm() ? "2b" : boat.key() ? "2a" : "1";
        return std::string("3") + (boat.outputs() == Controls() ? "" : " moving")
            + (boat.isStandingDown() ? " penalty" : "");
    }

    void checkTable(const auto &states, RadioAddress partner, const Table &table) const
    {
        std::vector<std::pair<RadioAddress, std::string_view>> inputs;
        inputs.reserve(peerMessages.size() + 2 * commands.size());
        for (const std::string_view payload : peerMessages)
            inputs.emplace_back(partner, payload);
        for (const std::string_view payload : commands)
            inputs.insert(inputs.end(), {{admiralAddress, payload}, {RadioAddress(0xAFFF), payload}});
        for (const auto &[name, before] : states) {
            for (const auto &[sender, payload] : inputs) {
                auto machine = before;
                const std::optional<Transmission> answer = tell(machine, sender, payload);
                Outcome expected{payload == "04 00 40" ? "1" : name, ""};
                if (const auto row = table.find({name, payload}); row != table.end())
                    expected = row->second;
                const QString row = u"%1 hears %2: %3, %4"_s.arg(toQString(name), toQString(payload));
                QCOMPARE(row.arg(toQString(labelOf(machine)), textOf(answer)),
                         row.arg(toQString(expected.state), toQString(expected.answer)));
                QVERIFY(!answer || answer->to == sender);
            }
        }
    }

    void checkDeaf(const auto &before, RadioAddress sender, const auto &payloads) const
    {
        for (const std::string_view payload : payloads) {
            auto machine = before;
            QVERIFY(!tell(machine, sender, payload));
            QVERIFY(machine == before);
        }
    }

    static Table boatTable()
    {
        return {{{"1", "04 00 80"}, {"1", "10 01 00"}},
                {{"2a", "04 00 80"}, {"2a", "10 02 00"}},
                {{"2a", "01 C5 2B"}, {"2b"}},
                {{"2b", "04 00 80"}, {"2b", "10 02 00"}},
                {{"2b", "02 88 00"}, {"3"}},
                {{"2b", "02 F8 0F"}, {"3 moving"}},
                {{"3", "04 00 80"}, {"3", "10 04 03"}},
                {{"3", "02 F8 0F"}, {"3 moving"}},
                {{"3", "04 00 01"}, {"3 penalty", "80 04 01"}},
                {{"3", "04 00 20"}, {"3", "80 04 20"}},
                {{"3 moving", "04 00 80"}, {"3 moving", "10 04 03"}},
                {{"3 moving", "02 88 00"}, {"3"}},
                {{"3 moving", "04 00 01"}, {"3 penalty", "80 04 01"}},
                {{"3 moving", "04 00 20"}, {"3", "80 04 20"}},
                {{"3 penalty", "04 00 80"}, {"3 penalty", "10 04 03"}},
                {{"3 penalty", "04 00 01"}, {"3 penalty", "80 04 01"}},
                {{"3 penalty", "04 00 20"}, {"3 penalty", "80 04 20"}}};
    }

private slots:
    void theHelmInEveryStateHearsEveryMessage()
    {
        checkTable(helmStates(), boatAddress,
                   {{{"1", "04 00 80"}, {"1", "10 01 00"}},
                    {{"2", "04 00 80"}, {"2", "10 02 00"}},
                    {{"2", "01 C5 2B"}, {"2c"}},
                    {{"2", "08 00 01"}, {"3a"}},
                    {{"2c", "04 00 80"}, {"2c", "10 02 00"}},
                    {{"2c", "02 88 00"}, {"3a"}},
                    {{"2c", "08 00 01"}, {"3a"}},
                    {{"3a", "04 00 80"}, {"3a", "10 04 05"}},
                    {{"3a", "04 00 02"}, {"3b", "80 04 02"}},
                    {{"3a", "08 00 02"}, {"3a", "80 08 02"}},
                    {{"3b", "04 00 80"}, {"3b", "10 04 05"}},
                    {{"3b", "04 00 02"}, {"3b", "80 04 02"}},
                    {{"3b", "04 00 04"}, {"3d", "80 04 04"}},
                    {{"3b", "04 00 08"}, {"3b blue"}},
                    {{"3b", "04 00 10"}, {"3b red"}},
                    {{"3b", "08 00 02"}, {"3c", "80 08 02"}},
                    {{"3c", "04 00 80"}, {"3c", "10 04 05"}},
                    {{"3c", "04 00 02"}, {"3c", "80 04 02"}},
                    {{"3c", "04 00 04"}, {"3d", "80 04 04"}},
                    {{"3c", "04 00 08"}, {"3c blue"}},
                    {{"3c", "04 00 10"}, {"3c red"}},
                    {{"3c", "08 00 02"}, {"3c", "80 08 02"}},
                    {{"3d", "04 00 80"}, {"3d", "10 04 05"}},
                    {{"3d", "04 00 04"}, {"3d", "80 04 04"}},
                    {{"3d", "08 00 02"}, {"3d", "80 08 02"}}});
    }

    void theBoatInEveryStateHearsEveryMessage()
    {
        checkTable(boatStates(PairingForm::HelmBroadcasts), helmAddress, boatTable());
        Table broadcasting = boatTable();
        for (const std::string_view state : {"2a", "2b", "3", "3 moving", "3 penalty"})
            broadcasting[{state, "08 00 01"}] = {state[0] == '2' ? "3" : state, "02 88 00"};
        checkTable(boatStates(PairingForm::Both), helmAddress, broadcasting);
    }

    void strangersAreIgnored()
    {
        for (const auto &[name, machine] : helmStates()) {
            for (const RadioAddress sender : {RadioAddress(0x1234), boatAddress, RadioAddress(0xBC04)})
                checkDeaf(machine, sender, commands);
            for (const RadioAddress sender :
                 {RadioAddress(0xAF0D), admiralAddress, RadioAddress(name == "2" ? 0xBC04 : 0xAF06)})
                checkDeaf(machine, sender, peerMessages);
        }
        for (const auto &[name, machine] : boatStates(PairingForm::Both)) {
            checkDeaf(machine, helmAddress, commands);
            for (const RadioAddress sender :
                 {RadioAddress(0xBC0D), admiralAddress, RadioAddress(name == "2a" ? 0xAF06 : 0xBC04)})
                checkDeaf(machine, sender, peerMessages);
        }
    }

    void eachPhaseHasItsBeat()
    {
        QStringList beats;
        for (const auto &[name, machine] : helmStates())
            beats << textOf(machine.beat(m_profile, {0xF8, 0x2F}));
        QCOMPARE(beats.join(u'|'), u"|01 C5 2B|08 00 01|02 88 00|02 F8 2F|02 88 00|02 F8 00"_s);
    }

    void aRepeatedStandDownRestartsTheHelmsClock()
    {
        HelmMachine machine = helmStates().at("3c");
        tell(machine, boatAddress, "08 00 02", start + 4s);
        machine.advance(start + 13999ms);
        QCOMPARE(machine.phase(), HelmPhase::StandingDown);
        machine.advance(start + 14s);
        QCOMPARE(machine.phase(), HelmPhase::Playing);
    }

    void theBoatStopsThreeSecondsAfterItsOwnHelm()
    {
        BoatMachine boat = boatStates(PairingForm::HelmBroadcasts).at("3 moving");
        tell(boat, RadioAddress(0xBC04), "02 F8 0F", start + 2s);
        tell(boat, admiralAddress, "04 00 80", start + 2s);
        boat.advance(m_profile, start + 2999ms);
        QCOMPARE(labelOf(boat), "3 moving");
        boat.advance(m_profile, start + 3s);
        QCOMPARE(labelOf(boat), "3");
    }

    void theBoatRelaysAStandDownUntilAcknowledged()
    {
        BoatMachine boat = boatStates(PairingForm::HelmBroadcasts).at("3 penalty");
        QCOMPARE(textOf(boat.advance(m_profile, start)), u"08 00 02"_s);
        tell(boat, helmAddress, "80 04 01");
        QVERIFY(!boat.advance(m_profile, start + 199ms));
        QCOMPARE(textOf(boat.advance(m_profile, start + 200ms)), u"08 00 02"_s);
        tell(boat, helmAddress, "80 08 02");
        QVERIFY(!boat.advance(m_profile, start + 9999ms));
        QVERIFY(boat.isStandingDown());
        boat.advance(m_profile, start + 10s);
        QVERIFY(!boat.isStandingDown());
    }

    void practiceEndsWhenAnAdmiralIsHeard()
    {
        HelmMachine machine(true);
        machine.touch(GameKey(0xC52B));
        tell(machine, boatAddress, "08 00 01");
        QCOMPARE(machine.phase(), HelmPhase::Playing);
        tell(machine, admiralAddress, "04 00 80");
        QCOMPARE(machine.phase(), HelmPhase::WaitingForStart);
    }

    void aLateBeatIsNotMadeUpFor()
    {
        BeatTimer beatTimer;
        beatTimer.start(start);
        QVERIFY(beatTimer.beats(start + 7ms, 200ms));
        QCOMPARE(beatTimer.next(), start + 200ms);
        QVERIFY(beatTimer.beats(start + 1190ms, 200ms));
        QCOMPARE(beatTimer.next(), start + 1400ms);
    }
};

BINNACLE_TEST(HelmMachineTest)

} // namespace binnacle::test

#include "machine_test.moc"
