#pragma once

#include "core/families/helm/game/helm_machine.h"
#include "core/families/helm/sim/air.h"
#include "core/families/helm/sim/settings.h"

namespace binnacle::helm {

/// One simulated boat's electronics, and who has it.
struct Berth {
    int number = 0;
    Team side{};
    BoatMachine boat;
    bool isSwitchedOn = true;

    Crew crew = Crew::None;
    /// 0 while it has no crew.
    int helmNumber = 0;
    /// These serve a computer or the second player. A guest brings its own helm.
    HelmMachine helm{false};
    std::optional<Skipper> skipper;
    Metronome beats;
    /// The key that its crew carries, and when the crew will next touch whichever of boat and helm lacks it.
    GameKey key{};
    Deadline boatTouchAt;
    Deadline helmTouchAt;
};

/// The simulated boats and the helms that go with them. They command and obey only through the air.
class Fleet {
public:
    Fleet(const PondSettings &settings, Air &air, Pond &pond);

    /// Whether any of the fleet's radios got the packet.
    bool deliver(const AirPacket &packet);
    /// Runs the timers and the computer's helms, and sets each hull's outputs.
    void step(Timestamp now);

    /// An outside helm is calling out `key`: hands it a boat of the key's team, and touches that with the same key.
    void welcome(Timestamp now, int helm, GameKey key);
    /// In a match the computer takes the boat over.
    void dismiss(Timestamp now, int helm);
    void setSecondPlayer(Timestamp now, CommandBytes controls);

    [[nodiscard]] int awaitedGuests() const;
    /// Whether one of the fleet's own helms has this address.
    [[nodiscard]] bool hasHelmAt(RadioAddress address) const;
    /// Of the boats that are switched on, and of the fleet's own helms.
    [[nodiscard]] std::vector<RadioAddress> radioAddresses() const;
    [[nodiscard]] const std::vector<Berth> &berths() const { return m_berths; }
    [[nodiscard]] Berth *berth(int number);

private:
    Berth *freeBerth(Team team, int helm);
    Berth &launch(int number, Team side, int place, int teamSize);
    void crewFromShore(Timestamp now, Berth &berth, Crew crew);
    void touchKeys(Timestamp now, Berth &berth);
    void runHelm(Timestamp now, Berth &berth, const Hull &hull);
    [[nodiscard]] RadioAddress boatAddress(const Berth &berth) const
    {
        return m_profile.addressOf({Role::Boat, berth.number});
    }
    [[nodiscard]] RadioAddress helmAddress(const Berth &berth) const
    {
        return m_profile.addressOf({Role::Helm, berth.helmNumber});
    }

    const PondSettings &m_settings;
    const Profile &m_profile;
    Air &m_air;
    Pond &m_pond;
    world::Dice m_dice;
    /// In the order of the pond's hulls.
    std::vector<Berth> m_berths;
    CommandBytes m_secondPlayer;
    Timestamp m_secondPlayerAt;
};

} // namespace binnacle::helm
