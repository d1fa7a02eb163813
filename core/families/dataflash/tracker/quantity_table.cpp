#include "core/families/dataflash/tracker/quantity_table.h"

#include "core/flight/onboard/rule_context.h"

namespace binnacle::dataflash {

namespace {

constexpr auto field = [](const std::string &topic, const std::string &name, double scale = 1) {
    return Formula::field(topic, name, scale);
};

Formula::Condition hasColumn(const char *name)
{
    return [name](const Record &record) { return record.find(name) != nullptr; };
}

Formula ofPosition(const char *topic, const char *name)
{
    return locatedField(topic, name, "Lat", "Lng");
}

Formula ofFix(const char *name, double scale = 1)
{
    return field("GPS", name, scale).validIf([](const Record &record) { return record.number("Status") >= 3; });
}

/// Up to 3.3, CURR holds whole hundredths.
std::vector<Formula> ofBattery(const char *name)
{
    const auto isWhole = [name](const Record &record) {
        return std::get_if<std::int64_t>(record.find(name)) != nullptr;
    };
    return {field("BAT", name), field("CURR", name, 0.01).onlyIf(isWhole),
            field("CURR", name).onlyIf(std::not_fn(isWhole))};
}

Formula ofEstimator(const char *name)
{
    return field(std::string(onboard::derived::estimator), name);
}

Formula worstCompassAxis()
{
    return {std::string(onboard::derived::estimator), [](const Record &record) {
                return std::max({record.number("SMX"), record.number("SMY"), record.number("SMZ")});
            }};
}

std::vector<Formula> ofLocalPosition(const char *name, double scale = 1)
{
    return {field("XKF1", name, scale), field("NKF1", name, scale), field("EKF1", name, scale)};
}

bool isSecondInstance(const Record &record)
{
    return record.instance == "1";
}

Formula fieldBearing(const char *topic)
{
    return magneticBearing(field(topic, "MagX"), field(topic, "MagY"));
}

Formula shareOfSlowLoops(const char *loopCount)
{
    return {"PM", [loopCount](const Record &record) -> std::optional<double> {
                const std::optional<double> slow = record.number("NLon");
                const std::optional<double> all = record.number(loopCount);
                return slow && all > 0 ? std::optional(100 * *slow / *all) : std::nullopt;
            }};
}

std::vector<Formula> joined(std::vector<Formula> first, const std::vector<Formula> &later)
{
    first.insert(first.end(), later.begin(), later.end());
    return first;
}

} // namespace

std::vector<QuantityRow> quantityTable()
{
    using enum Quantity;
    // Plane's CTUN is another message altogether, whose throttle is in percent.
    const Formula::Condition isPlane = hasColumn("NavRoll");
    const Formula::Condition isCopter = std::not_fn(isPlane);
    std::vector<Formula> voltage = ofBattery("Volt");
    for (Formula &formula : voltage)
        formula = formula.invalidAt(0);
    std::vector<QuantityRow> table{
        {Latitude, {ofPosition("POS", "Lat"), ofFix("Lat"), ofPosition("AHR2", "Lat")}},
        {Longitude, {ofPosition("POS", "Lng"), ofFix("Lng"), ofPosition("AHR2", "Lng")}},
        {North, ofLocalPosition("PN")},
        {East, ofLocalPosition("PE")},
        {Altitude,
         {field("POS", "RelHomeAlt"), field("POS", "RelAlt"), field("CTUN", "Alt").onlyIf(isCopter),
          field("GPS", "RelAlt"), field("BARO", "Alt"), field("CTUN", "BarAlt")}},
        {AltitudeMsl, {ofPosition("POS", "Alt"), ofFix("Alt")}},
        {AltitudeBarometer, {field("BARO", "Alt"), field("CTUN", "BAlt"), field("CTUN", "BarAlt")}},
        {GroundSpeed, {ofFix("Spd")}},
        {Airspeed, {field("ARSP", "Airspeed")}},
        {ClimbRate,
         joined(ofLocalPosition("VD", -1),
                {field("CTUN", "CRt", 0.01), field("CTUN", "CRate", 0.01), ofFix("VZ", -1)})},
        {Roll, {field("ATT", "Roll")}},
        {Pitch, {field("ATT", "Pitch")}},
        {Yaw, {field("ATT", "Yaw").then(toHeading)}},
        {RollTarget, {field("ATT", "DesRoll"), field("ATT", "RollIn")}},
        {PitchTarget, {field("ATT", "DesPitch"), field("ATT", "PitchIn")}},
        {YawTarget, {field("ATT", "DesYaw").then(toHeading), field("ATT", "NavYaw")}},
        {RollRate, {field("RATE", "R"), field("IMU", "GyrX", degreesPerRadian)}},
        {PitchRate, {field("RATE", "P"), field("IMU", "GyrY", degreesPerRadian)}},
        {YawRate, {field("RATE", "Y"), field("IMU", "GyrZ", degreesPerRadian)}},
        {RollRateTarget, {field("RATE", "RDes")}},
        {PitchRateTarget, {field("RATE", "PDes")}},
        {YawRateTarget, {field("RATE", "YDes")}},
        {Throttle,
         {field("CTUN", "ThO", 100).onlyIf(isCopter), field("CTUN", "ThrOut", 0.1).onlyIf(hasColumn("AngBst")),
          field("CTUN", "ThO").onlyIf(isPlane), field("CTUN", "ThrOut").onlyIf(isPlane), field("THR", "ThrOut")}},
        {BatteryVoltage, voltage},
        {BatteryCurrent, ofBattery("Curr")},
        {BatteryUsed, {field("BAT", "CurrTot"), field("CURR", "CurrTot")}},
        {BatteryRemaining, {field("BAT", "RemPct").validBetween(0, 100)}},
        {BoardVoltage, {field("POWR", "Vcc").invalidAt(0), field("CURR", "Vcc", 0.001).invalidAt(0)}},
        {AccelerationX, {field("IMU", "AccX")}},
        {AccelerationY, {field("IMU", "AccY")}},
        {AccelerationZ, {field("IMU", "AccZ")}},
        {SecondAccelerationZ, {field("IMU", "AccZ").onlyIf(isSecondInstance), field("IMU2", "AccZ")}},
        {VibrationX, {field("VIBE", "VibeX")}},
        {VibrationY, {field("VIBE", "VibeY")}},
        {VibrationZ, {field("VIBE", "VibeZ")}},
        {Clipping, {field("VIBE", "Clip"), field("VIBE", "Clip0")}},
        {EstimatorVelocity, {ofEstimator("SV")}},
        {EstimatorPosition, {ofEstimator("SP")}},
        {EstimatorHeight, {ofEstimator("SH")}},
        {EstimatorCompass, {ofEstimator("SM"), worstCompassAxis()}},
        {EstimatorAirspeed, {ofEstimator("SVT")}},
        {GpsFix, {field("GPS", "Status")}},
        {SecondGpsFix, {field("GPS", "Status").onlyIf(isSecondInstance), field("GPS2", "Status")}},
        {GpsSatellites, {field("GPS", "NSats")}},
        {GpsHdop, {ofFix("HDop")}},
        {GpsAccuracy, {field("GPA", "HAcc").validBetween(0.001, 655)}},
        {GpsNoise, {field("UBX1", "jamInd")}},
        {MagneticField, {Formula::length({field("MAG", "MagX"), field("MAG", "MagY"), field("MAG", "MagZ")})}},
        {MagneticBearing, {fieldBearing("MAG")}},
        {SecondMagneticBearing, {fieldBearing("MAG").onlyIf(isSecondInstance), fieldBearing("MAG2")}},
        {Load, {field("PM", "Load", 0.1)}},
        {SlowLoops, {shareOfSlowLoops("NL"), shareOfSlowLoops("NLoop")}},
        {RcSignal, {field("RSSI", "RXRSSI", 100)}},
        {LinkSignal, {field("RAD", "RSSI").invalidAt(255)}},
        {LinkRemoteSignal, {field("RAD", "RemRSSI").invalidAt(255)}},
        {LinkNoise, {field("RAD", "Noise").invalidAt(255)}},
    };
    for (int channel = 1; channel <= channelCount; ++channel) {
        const auto pulse = [channel](const char *topic, const char *prefix) {
            return field(topic, prefix + std::to_string(channel)).invalidAt(0);
        };
        table.push_back({RcInput, {pulse("RCIN", "C"), pulse("RCI2", "C")}, channel});
        table.push_back(
            {Output,
             {pulse("RCOU", "C"), pulse("RCO2", "C"), pulse("RCOU", "Ch"), pulse("RCOU", "Chan"), pulse("MOT", "Mot")},
             channel});
    }
    return table;
}

} // namespace binnacle::dataflash
