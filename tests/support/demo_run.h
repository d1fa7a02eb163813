#pragma once

#include "core/log/recording/encoder.h"
#include "tests/support/rig.h"

#include <random>

namespace binnacle::test {

/// Leaves out the families that only read files.
FamilyList withSimulators(const FamilyList &families);

/// The demo's robots on one made-up clock, driven at random and recorded.
class DemoRun {
public:
    static constexpr Duration round = 500ms;

    DemoRun(const FamilyList &families, std::uint32_t seed);

    /// Lets one round pass, and returns the next bytes of the recording.
    Bytes step();
    Bytes finish() { return m_encoder.finish(); }
    /// Steps, and finishes.
    Bytes record(Duration length);
    /// Without it, the robots are left to themselves, as in a demo that is only watched.
    void setDriving(bool isDriving) { m_isDriving = isDriving; }
    void startNewFile();

    [[nodiscard]] Timestamp now() const { return m_now; }
    [[nodiscard]] const std::vector<std::unique_ptr<Rig>> &rigs() const { return m_rigs; }

private:
    void meddleWith(Rig &rig);

    std::mt19937 m_random;
    std::vector<std::unique_ptr<Rig>> m_rigs;
    std::shared_ptr<recording::Backlog> m_backlog;
    std::vector<std::shared_ptr<PacketJournal>> m_journals;
    recording::Encoder m_encoder;
    Timestamp m_now;
    bool m_isDriving = true;
};

} // namespace binnacle::test
