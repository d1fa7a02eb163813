#pragma once

#include "core/base/text.h"
#include "core/flight/checks/complaints.h"
#include "core/flight/checks/distribution.h"
#include "core/flight/checks/finding.h"
#include "core/flight/checks/flight_phases.h"

/// A check is a function that reads only flight quantities, parameters and the vehicle's own words.
namespace binnacle::checks {

using Severity = Finding::Severity;
using Subject = Complaint::Subject;
using Findings = std::vector<Finding>;
/// An error says why nothing could be checked.
using Outcome = Result<Findings>;

struct Input {
    [[nodiscard]] const Series &operator[](QuantityId id) const { return data[id]; }
    [[nodiscard]] Distribution valuesOf(QuantityId id) const { return {data[id], judged}; }
    /// Returns the runs in which a series passed a limit for as long as the limit asks.
    [[nodiscard]] TimeRanges runsAbove(const Series &series, const Limit &limit) const;
    [[nodiscard]] TimeRanges runsBelow(const Series &series, const Limit &limit) const;

    [[nodiscard]] Evidence plotOf(const std::vector<QuantityId> &ids, std::optional<double> measured = {},
                                  std::optional<Limit> limit = {}) const;

    /// Returns when the vehicle complained in flight, each time until it took that back.
    [[nodiscard]] TimeRanges complaintTimes(Subject subject) const;
    /// Returns what it said of a subject in these times, each text once.
    [[nodiscard]] QStringList messagesOf(Subject subject, const TimeRanges &within) const;
    [[nodiscard]] bool hasFailsafeInFlight(Subject subject) const;
    /// Adds `finding` with the times and words of the complaints in flight, if there were any.
    void addComplaints(Subject subject, Finding finding, Findings &found) const;
    /// Adds advice that quotes the complaints on the ground, if there were any, and nothing else has been found.
    void addGroundComplaints(Subject subject, const QString &advice, const std::vector<Evidence> &evidence,
                             Findings &found) const;

    const FlightData &data;
    const FlightPhases &phases;
    std::vector<Complaint> complaints;
    /// These are the flights, or their parts up to an impact.
    TimeRanges flights;
    /// These are the same without the take-offs and touchdowns, which trip most limits.
    TimeRanges judged;
    /// The vehicle lay crashed in these times.
    TimeRanges afterImpact;
};

/// Sets a finding's range and count. Runs that follow each other closely count as one.
Finding during(const TimeRanges &runs, Finding finding);
/// Returns what was found, or else the reason why no more could be checked.
Outcome foundOr(Findings found, const QString &reason);

Outcome vibration(const Input &input);
Outcome clipping(const Input &input);
Outcome estimatorRatios(const Input &input);
Outcome estimatorResets(const Input &input);
Outcome gpsQuality(const Input &input);
Outcome gpsJamming(const Input &input);
Outcome compassInterference(const Input &input);
Outcome compassDisagreement(const Input &input);
Outcome battery(const Input &input);
Outcome power(const Input &input);
Outcome endedInFlight(const Input &input);
Outcome attitude(const Input &input);
Outcome motorThrust(const Input &input);
Outcome motorBalance(const Input &input);
/// Each of its findings is one crash, and begins at the impact.
Outcome crash(const Input &input);
Outcome rc(const Input &input);
Outcome link(const Input &input);
Outcome failsafe(const Input &input);
Outcome load(const Input &input);
Outcome reboot(const Input &input);
Outcome preArm(const Input &input);
Outcome sensors(const Input &input);

struct Check {
    /// Some ids are shared by two checks, which `part` tells apart.
    std::string_view id;
    std::string_view part;
    /// The title is marked with `Text::trNoop()`.
    const char *title = "";
    Outcome (*run)(const Input &) = nullptr;
    /// It does not apply to rovers, boats and submarines.
    bool needsAircraft = false;
    /// It has an answer even for a vehicle that stayed on the ground.
    bool worksOnGround = false;
};

std::span<const Check> all();

} // namespace binnacle::checks
