#pragma once

#include "core/families/helm/game/beat_timer.h"
#include "core/families/helm/protocol/controls.h"
#include "core/families/helm/protocol/message.h"

namespace binnacle::helm {

/// Says which side broadcasts the key while the other listens and confirms. The 2008 teams describe both.
enum class PairingForm { HelmBroadcasts, BoatBroadcasts, Both };

/// Keeps a boat's three states, and the outputs that they allow.
class BoatMachine {
public:
    explicit BoatMachine(PairingForm form = PairingForm::HelmBroadcasts)
        : m_form(form)
    {
    }

    /// Returns false if it has a key already.
    bool touch(Timestamp now, GameKey key);
    /// Acts as a hard reset or a power cycle does.
    void reset() { *this = BoatMachine(m_form); }

    /// Gives the answer, which goes out at once. Call `advance()` afterwards.
    std::optional<Transmission> receive(const Profile &profile, Timestamp now, RadioAddress source,
                                        const Payload &payload);
    /// Runs the timers, and gives the packet that is being repeated, when it is due.
    std::optional<Transmission> advance(const Profile &profile, Timestamp now);

    [[nodiscard]] PairingState state() const;
    [[nodiscard]] std::optional<GameKey> key() const { return m_key; }
    /// Returns the helm that it is paired with, or is confirming.
    [[nodiscard]] std::optional<RadioAddress> helm() const { return m_helm; }
    [[nodiscard]] const Controls &outputs() const { return m_outputs; }
    [[nodiscard]] bool isStandingDown() const { return m_standDownEnd.has_value(); }

    bool operator==(const BoatMachine &) const = default;

private:
    std::optional<Transmission> obeyAdmiral(const Profile &profile, Timestamp now, const Heard &heard);
    std::optional<Transmission> obeyHelm(const Profile &profile, Timestamp now, const Heard &heard);
    void completePairing();

    PairingForm m_form;
    std::optional<GameKey> m_key;
    std::optional<RadioAddress> m_helm;
    bool m_isPaired = false;
    Controls m_outputs;
    BeatTimer m_repeats;
    std::optional<Timestamp> m_commandLapse;
    std::optional<Timestamp> m_standDownEnd;
};

} // namespace binnacle::helm
