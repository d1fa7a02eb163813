#pragma once

#include "core/base/shared.h"
#include "core/families/helm/admiral/desk.h"
#include "core/families/helm/admiral/rules.h"
#include "core/families/helm/game/metronome.h"

#include <deque>
#include <utility>

namespace binnacle::helm {

/// Decides what an admiral sends: pings in turn, commands until they are acknowledged, goals, and the end of the game.
/// Its owner sends each packet that `next()` gives, and shows it to the desk before asking for another.
class Admiral {
public:
    struct Order {
        Message command{};
        /// None for a broadcast.
        std::optional<Station> to;
        int triesLeft = 1;
        Timestamp due;
        /// When it was first sent, if an acknowledgement is expected.
        Deadline awaitedSince;
    };

    Admiral(const Desk &desk, const Shared<Profile> &profile, const MatchRules &rules);

    /// Pings once each helm that is not listed.
    void scan();
    void startGame(Timestamp now, Team firstGoal);
    void endGame(Timestamp now);
    void setGoal(Timestamp now, Team goal);
    /// A hard reset of everyone, ahead of everything else.
    void stopField(Timestamp now);
    void order(Timestamp now, Message command, Station to);
    void dropStarts();
    void dropOrders() { m_orders.clear(); }

    std::optional<Transmission> next(Timestamp now);
    [[nodiscard]] Deadline nextDeadline() const;
    [[nodiscard]] bool hasOrders() const { return !m_orders.empty(); }
    /// The orders that have run out of tries since the last call.
    std::vector<Order> takeFailures() { return std::exchange(m_failures, {}); }

private:
    void tellHelms(Timestamp now, Message command);
    [[nodiscard]] Deadline matchEnd() const;
    [[nodiscard]] Deadline nextSwitch() const;
    std::optional<Transmission> nextOrder(Timestamp now);
    std::optional<Station> nextToPing();
    [[nodiscard]] Transmission transmissionOf(Message command, std::optional<Station> to) const;

    const Desk &m_desk;
    const Shared<Profile> &m_profile;
    const MatchRules &m_rules;
    std::deque<Order> m_orders;
    std::vector<Order> m_failures;
    std::deque<int> m_helmsToScan;
    Metronome m_pings;
    Metronome m_goalRepeats;
    std::uint64_t m_pingCount = 0;
    /// The count at which each helm and boat was last pinged.
    std::array<std::array<std::uint64_t, fleetSize + 1>, 2> m_lastPings{};
};

} // namespace binnacle::helm
