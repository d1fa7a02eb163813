#include "core/flight/vehicle_status.h"

#include "core/base/text.h"
#include "core/flight/quantities.h"

#include <QLocale>

#include <cmath>

namespace binnacle {

VehicleStatus::Reading VehicleStatus::Reading::ofGps(Timestamp time, int fix, std::optional<double> satellites)
{
    constexpr int threeDimensional = 3;
    const QString name = gpsFixName(fix);
    return {satellites && fix > 0 ? Text::tr("%1, %2 sats", nullptr, qRound(*satellites)).arg(name).arg(*satellites)
                                  : name,
            time,
            {},
            fix < threeDimensional};
}

VehicleStatus::Reading VehicleStatus::Reading::ofAltitude(Sample metres, bool isAboveSea)
{
    // Adding zero turns a rounded "-0.0" into "0.0".
    const double rounded = std::round(metres.value * 10) / 10 + 0.0;
    return {isAboveSea ? Text::tr("%1 m MSL").arg(QLocale().toString(rounded, 'f', 0))
                       : QLocale().toString(rounded, 'f', 1) + u" m"_s,
            metres.time};
}

VehicleStatus::Reading VehicleStatus::Reading::ofRadio(Sample strength)
{
    return {u"%1/254"_s.arg(strength.value), strength.time, strength.value / 254};
}

VehicleStatus::Reading armedReading(Timestamp time, bool isArmed)
{
    return {isArmed ? Text::tr("Armed") : Text::tr("Disarmed"), time, {}, isArmed};
}

} // namespace binnacle
