#pragma once

#include "core/helm/sim/air.h"
#include "core/helm/sim/pond.h"
#include "core/helm/sim/settings.h"

namespace binnacle::helm {

/// One simulated boat's electronics, and who has it.
struct Berth {
    int number = 0;
    BoatMachine boat;
    /// The outside helm that this boat was handed to.
    std::optional<RadioAddress> guest;
    bool isSwitchedOn = true;
};

/// The simulated boats. They know of the world only what reaches them through the air.
class Fleet {
public:
    Fleet(const PondSettings &settings, Air &air, Pond &pond);

    /// Whether any of the fleet's radios got the packet.
    bool deliver(const AirPacket &packet);
    /// Runs the timers, and sets each hull's outputs.
    void step(Timestamp now);

    /// An outside helm is calling out `key`: finds it a boat, and touches that with the same key.
    void welcome(Timestamp now, RadioAddress helm, GameKey key);
    void dismiss(RadioAddress helm);

    [[nodiscard]] const std::vector<Berth> &berths() const { return m_berths; }
    [[nodiscard]] Berth *berth(int number);

private:
    Berth *freeBerth(Team team);
    Berth &launch(int number, Team side, int place, int teamSize);
    [[nodiscard]] RadioAddress addressOf(const Berth &berth) const
    {
        return m_profile.addressOf({Role::Boat, berth.number});
    }

    const PondSettings &m_settings;
    const Profile &m_profile;
    Air &m_air;
    Pond &m_pond;
    /// In the order of the pond's hulls.
    std::vector<Berth> m_berths;
};

} // namespace binnacle::helm
