#pragma once

#include "core/flight/firmware.h"
#include "core/flight/reading/quantity_reader.h"
#include "core/log/index/log_overview.h"

namespace binnacle {

/// Holds the spans in which a vehicle kept one flight mode, or stayed armed or disarmed.
class ModeHistory {
public:
    /// Nothing is known of a longer silence, so no span covers it.
    static constexpr Duration longestSilence = 15s;

    struct Span {
        TimeRange time;
        std::uint32_t value = 0;
    };

    ModeHistory() = default;
    explicit ModeHistory(const Origin &vehicle);

    /// Always pass the same session. Returns whether the spans or their names have changed.
    bool update(Session &session);

    [[nodiscard]] const Origin &vehicle() const { return m_vehicle; }
    /// These two are in time order. An armed span has the value 1, and a disarmed one 0.
    [[nodiscard]] const std::vector<Span> &modeSpans() const { return m_modes.spans; }
    [[nodiscard]] const std::vector<Span> &armedSpans() const { return m_armed.spans; }
    [[nodiscard]] std::optional<std::uint32_t> modeAt(Timestamp time) const;
    [[nodiscard]] std::optional<std::uint32_t> armedAt(Timestamp time) const;

    /// Returns the modes in the order of their first use, up to a limit that only a damaged log reaches.
    [[nodiscard]] const std::vector<std::uint32_t> &usedModes() const { return m_usedModes; }
    [[nodiscard]] QString modeName(std::uint32_t mode) const { return m_firmware.modeName(mode); }
    /// Returns text like "Loiter, armed", or nothing where neither is known.
    [[nodiscard]] QString describeAt(Timestamp time) const;

private:
    struct Runs {
        /// Returns whether the series had new samples.
        bool extend(const Series &series);
        [[nodiscard]] std::optional<std::uint32_t> valueAt(Timestamp time) const;

        std::vector<Span> spans;
        std::size_t samplesRead = 0;
    };

    Origin m_vehicle;
    QuantityReader m_reader;
    Firmware m_firmware;
    Runs m_modes;
    Runs m_armed;
    std::vector<std::uint32_t> m_usedModes;
};

} // namespace binnacle
