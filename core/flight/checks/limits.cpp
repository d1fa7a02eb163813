#include "core/flight/checks/limits.h"

#include "core/base/text.h"

namespace binnacle {

QString Limit::sourceName() const
{
    switch (source) {
    case Source::ArduPilotWiki: return Text::tr("ArduPilot's wiki");
    case Source::ArduPilotCode: return u"ArduPilot"_s;
    case Source::LogAnalyzer: return Text::tr("ArduPilot's LogAnalyzer");
    case Source::DroneKit: return u"dronekit-la"_s;
    case Source::Px4Guide: return Text::tr("PX4's guide");
    case Source::Px4Code: return u"PX4"_s;
    case Source::FlightReview: return u"PX4 Flight Review"_s;
    case Source::FlightReviewRs: return u"flight-review-rs"_s;
    case Source::EclAnalysis: return u"ecl_ekf_analysis"_s;
    case Source::Binnacle: return u"Binnacle"_s;
    case Source::Parameter: break;
    }
    return Text::tr("the vehicle's %1").arg(QLatin1StringView(parameterName));
}

} // namespace binnacle
