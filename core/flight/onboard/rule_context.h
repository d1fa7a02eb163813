#pragma once

#include "core/flight/onboard/contents.h"
#include "core/flight/onboard/vehicle_state.h"

namespace binnacle::onboard {

/// These are the topics of an onboard tracker's derived records.
namespace derived {
/// This has "armed", "airborne", "mode", "autopilot" and the masks of `SensorMasks::fieldNames`.
constexpr std::string_view status = "(status)";
/// This repeats the records of the estimator that is in use.
constexpr std::string_view estimator = "(estimator)";
/// This repeats the local position, and adds "home_down".
constexpr std::string_view position = "(position)";
} // namespace derived

/// Gives a rule one record, by the columns that it asked for, and the state to change.
struct RuleContext {
    [[nodiscard]] bool has(std::size_t column) const { return columns[column] != nullptr; }
    /// These give NaN, -1 and no text for a column that the topic lacks.
    [[nodiscard]] double number(std::size_t column, std::size_t element = 0) const;
    [[nodiscard]] std::int64_t integer(std::size_t column, std::size_t element = 0) const;
    [[nodiscard]] std::string_view text(std::size_t column) const;
    /// Returns the cause that stands for this record's instance of a sensor.
    [[nodiscard]] VehicleState::Cause instanceCause() const { return VehicleState::Cause(instance & 15); }
    /// Trouble is a fault while the vehicle is armed, and a warning otherwise.
    [[nodiscard]] Event::Severity troubleSeverity() const;

    void setArmed(bool isArmed);
    /// `reason` may be empty.
    void setMode(std::uint32_t mode, const QString &reason = {});
    void addEvent(Event::Severity severity, std::string code, std::string sentence, QStringList arguments = {});
    /// Adds the vehicle's own words.
    void addText(Event::Severity severity, const QString &words);

    const Contents &contents;
    VehicleState &state;
    RecordSink &out;
    ByteView bytes;
    std::span<const Column *const> columns;
    int instance = 0;
    /// A rule sets this to have the record repeated under one of the `derived` topics.
    std::string_view derivedTopic;
};

} // namespace binnacle::onboard
