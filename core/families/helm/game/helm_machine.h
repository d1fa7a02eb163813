#pragma once

#include "core/families/helm/protocol/controls.h"
#include "core/families/helm/protocol/message.h"

namespace binnacle::helm {

enum class HelmPhase {
    WaitingForKey,
    Searching,
    /// It has heard its key from a boat, and is confirming the match.
    Confirming,
    WaitingForStart,
    Playing,
    StandingDown,
    GameOver,
};

/// Returns the name that the `status` record uses.
std::string_view nameOf(HelmPhase phase);

/// Keeps a helm's three states. Its owner keeps the beat, and sends what it returns.
class HelmMachine {
public:
    /// A practising helm drives as soon as it is paired, until it hears an admiral.
    explicit HelmMachine(bool isPractising)
        : m_isPractising(isPractising)
    {
    }

    /// Returns false if it has a key already.
    bool touch(GameKey key);
    /// Acts as a hard reset or a power cycle does.
    void reset();
    void setPractising(bool isPractising);

    /// Gives the answer, which goes out at once.
    std::optional<Transmission> receive(const Profile &profile, Timestamp now, RadioAddress source,
                                        const Payload &payload);
    /// Returns what goes out every 200 ms.
    [[nodiscard]] std::optional<Transmission> beat(const Profile &profile, CommandBytes controls) const;
    /// Ends a stand-down that has run its time.
    void advance(Timestamp now);

    [[nodiscard]] PairingState state() const;
    [[nodiscard]] HelmPhase phase() const { return m_phase; }
    [[nodiscard]] std::optional<GameKey> key() const { return m_key; }
    /// An unpaired helm has no boat.
    [[nodiscard]] std::optional<RadioAddress> boat() const;
    [[nodiscard]] std::optional<Team> activeGoal() const { return m_activeGoal; }
    [[nodiscard]] std::optional<Timestamp> standDownEnd() const { return m_standDownEnd; }

    bool operator==(const HelmMachine &) const = default;

private:
    std::optional<Transmission> obeyAdmiral(const Profile &profile, const Heard &heard);
    void pair(const Profile &profile, const Heard &heard);
    [[nodiscard]] bool isInGame() const { return m_phase == HelmPhase::Playing || m_phase == HelmPhase::StandingDown; }
    void enter(HelmPhase phase);

    HelmPhase m_phase = HelmPhase::WaitingForKey;
    std::optional<GameKey> m_key;
    std::optional<RadioAddress> m_boat;
    std::optional<Team> m_activeGoal;
    std::optional<Timestamp> m_standDownEnd;
    bool m_isPractising;
};

} // namespace binnacle::helm
