#pragma once

#include "core/base/shared.h"
#include "core/families/helm/admiral/admiral_state.h"
#include "core/families/helm/admiral/rules.h"
#include "core/families/helm/game/beat_timer.h"

#include <deque>
#include <utility>

namespace binnacle::helm {

/// Decides what an admiral sends: pings in turn, commands until they are acknowledged, goals, and the end of the game.
/// Its owner sends each packet that `next()` gives, and updates the `AdmiralState` before it asks for another.
class Admiral {
public:
    struct Order {
        Message command{};
        /// A broadcast has no receiver.
        std::optional<Node> to;
        int triesLeft = 1;
        Timestamp due;
        /// When it was first sent, if an acknowledgement is expected.
        std::optional<Timestamp> awaitedSince;
    };

    Admiral(const AdmiralState &admiral, const Shared<Profile> &profile, const MatchRules &rules);

    /// Pings once each helm that is not listed.
    void scan();
    void startGame(Timestamp now, Team firstGoal);
    void endGame(Timestamp now);
    void setGoal(Timestamp now, Team goal);
    /// Sends everyone a hard reset, ahead of everything else.
    void stopField(Timestamp now);
    void order(Timestamp now, Message command, Node to);
    void dropStarts();
    void dropOrders() { m_orders.clear(); }

    std::optional<Transmission> next(Timestamp now);
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const;
    [[nodiscard]] bool hasOrders() const { return !m_orders.empty(); }
    /// Returns the orders that have run out of tries since the last call.
    std::vector<Order> takeFailures() { return std::exchange(m_failures, {}); }

private:
    void tellHelms(Timestamp now, Message command);
    [[nodiscard]] std::optional<Timestamp> matchEnd() const;
    [[nodiscard]] std::optional<Timestamp> nextSwitch() const;
    std::optional<Transmission> nextOrder(Timestamp now);
    std::optional<Node> nextToPing();
    [[nodiscard]] Transmission transmissionOf(Message command, std::optional<Node> to) const;

    const AdmiralState &m_state;
    const Shared<Profile> &m_profile;
    const MatchRules &m_rules;
    std::deque<Order> m_orders;
    std::vector<Order> m_failures;
    std::deque<int> m_helmsToScan;
    BeatTimer m_pings;
    BeatTimer m_goalRepeats;
    std::uint64_t m_pingCount = 0;
    /// This is the count at which each helm and boat was last pinged.
    std::array<std::array<std::uint64_t, pairLimit + 1>, 2> m_lastPings{};
};

} // namespace binnacle::helm
