#pragma once

#include "core/base/time.h"

#include <QString>

namespace binnacle {

struct Limit {
    enum class Source : std::uint8_t {
        ArduPilotWiki,
        ArduPilotCode,
        LogAnalyzer,
        DroneKit,
        Px4Guide,
        Px4Code,
        FlightReview,
        FlightReviewRs,
        EclAnalysis,
        Binnacle,
        Parameter
    };

    static Limit ofParameter(const std::pair<double, const char *> &parameter, Duration time = {})
    {
        return {parameter.first, Source::Parameter, time, parameter.second};
    }

    [[nodiscard]] Limit scaled(double factor) const { return {value * factor, source, time, parameterName}; }
    [[nodiscard]] QString sourceName() const;

    double value = 0;
    Source source = Source::Binnacle;
    /// The value has to be passed for this long.
    Duration time{};
    const char *parameterName = "";
};

/// This is the one table of what the checks compare with. A source vouches for the value; most times are our own.
namespace limits {
using enum Limit::Source;

// These are in m/s².
constexpr Limit vibrationHigh{30, ArduPilotWiki, 3s};
constexpr Limit vibrationSevere{60, ArduPilotWiki, 3s};
constexpr Limit vibrationMetricHigh{4.905, FlightReview};
constexpr Limit vibrationMetricSevere{9.81, FlightReview};
constexpr Limit accelerationNoiseAcross{3, ArduPilotWiki};
constexpr Limit accelerationNoiseUp{5, ArduPilotWiki};
constexpr Limit accelerometersApart{0.75, LogAnalyzer, 5s};
constexpr Limit accelerometersFarApart{1.5, LogAnalyzer, 5s};
// Up to 1.12, PX4's metric is a change of velocity in m/s.
constexpr Limit formerVibrationMetricSevere{0.04, FlightReview};

// These are counts.
constexpr Limit clips{100, ArduPilotWiki};
constexpr Limit estimatorSwitches{3, FlightReviewRs, 10s};
constexpr Limit manyEstimatorSwitches{8, FlightReviewRs, 10s};
constexpr Limit satellites{6, LogAnalyzer, 5s};

// These have no unit.
constexpr Limit testRatioRaised{0.5, EclAnalysis};
constexpr Limit testRatioRejected{1, FlightReviewRs, 2s};
constexpr Limit testRatioLost{1, FlightReviewRs, 5s};
constexpr Limit gpsFix{3, Binnacle, 2s};
constexpr Limit hdopRaised{2, ArduPilotWiki};
constexpr Limit hdopHigh{3, LogAnalyzer, 5s};
constexpr Limit jammingIndicator{80, Px4Guide, 5s};

// These are in metres, and in m/s.
constexpr Limit gpsError{5, FlightReviewRs, 5s};
constexpr Limit heightAtEnd{5, DroneKit};
constexpr Limit hoverHeight{1.5, Binnacle};
constexpr Limit heightAtCut{3, LogAnalyzer};
constexpr Limit impactSpeed{5, Binnacle};
constexpr Limit suddenStop{18, Binnacle, 1500ms};
constexpr Limit weakClimb{0.5, LogAnalyzer};

// These are in milligauss.
constexpr Limit weakField{185, ArduPilotCode};
constexpr Limit strongField{875, ArduPilotCode};
constexpr Limit compassOffsets{500, LogAnalyzer};

// These are in volts.
constexpr Limit lowCell{3.3, FlightReviewRs, 10s};
constexpr Limit emptyCell{3, Binnacle, 10s};
constexpr Duration lowVoltageTime = 10s;
constexpr Limit lowSupply{4.6, LogAnalyzer};
constexpr Limit failingSupply{4.3, ArduPilotCode};
constexpr Limit highSupply{5.8, ArduPilotCode, 1s};
constexpr Limit supplyRange{0.3, LogAnalyzer};

// These are in degrees.
constexpr Limit attitudeLoose{5, DroneKit};
constexpr Limit attitudePoor{10, DroneKit};
constexpr Limit attitudeUpset{20, Binnacle, 500ms};
constexpr Limit attitudeLost{30, ArduPilotCode, 1s};
constexpr Limit planeAttitudeLost{45, Binnacle, 3s};
constexpr Limit tippedOver{60, Px4Code, 300ms};
constexpr Limit compassesApart{60, ArduPilotCode};

// These are in percent.
constexpr Limit fieldChange{30, ArduPilotWiki};
constexpr Limit largeFieldChange{60, ArduPilotWiki};
constexpr Limit fieldRange{35, LogAnalyzer};
constexpr Limit batterySag{15, Binnacle};
constexpr Limit batteryRemaining{7, Px4Code, 5s};
constexpr Limit highThrottle{70, LogAnalyzer, 10s};
constexpr Limit fullThrottle{90, ArduPilotCode, 2s};
constexpr Limit motorAtTop{93, Binnacle, 1s};
// The published 75 and 150 µs are of a range of 1000 µs.
constexpr Limit motorsUneven{7.5, LogAnalyzer};
constexpr Limit motorsVeryUneven{15, LogAnalyzer};
constexpr Limit slowLoops{6, LogAnalyzer};
constexpr Limit manySlowLoops{10, LogAnalyzer};
constexpr Limit load{95, Px4Code, 5s};

// These are in seconds.
constexpr Limit rcLost{0.5, ArduPilotCode};
constexpr Limit linkLost{5, ArduPilotCode};
constexpr Limit sensorFailing{2, Binnacle};
constexpr Limit gpsFailing{8, Binnacle};

// This is in decibels.
constexpr Limit radioMargin{3, Binnacle, 5s};
} // namespace limits

} // namespace binnacle
