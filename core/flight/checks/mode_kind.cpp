#include "core/flight/checks/mode_kind.h"

#include "core/base/text.h"
#include "core/flight/checks/measures.h"

namespace binnacle {

namespace {

ModeKind kindOfMode(const FlightData &data, const QString &name)
{
    static const QStringList aerobatic = u"Acro,Rate Acro,QAcro,Rattitude,Flip,Throw,Turtle,Training"_s.split(u',');
    static const QStringList stabilized = u"Stabilize,Stabilized,Altitude Hold,Altitude,Altitude Cruise,Sport,Autotune,"
                                          u"Flow Hold,Guided No GPS,System ID,FBWA,FBWB,QStabilize,QHover,QAutotune,"
                                          u"Depth Hold,Steering"_s.split(u',');
    static const QStringList assisted = u"Position Hold,Position,Position Slow,Drift,QLoiter,Cruise"_s.split(u',');
    // PX4 stabilises a rotorcraft in Manual.
    if (name == u"Manual")
        return data.airframe.isRotorcraft() ? ModeKind::Stabilized : ModeKind::Aerobatic;
    // ArduPlane's Stabilize adds the sticks to a level target.
    if (name == u"Stabilize" && data.airframe.hasWings())
        return ModeKind::Aerobatic;
    if (assisted.contains(name) || (name == u"Loiter" && data.airframe.isRotorcraft()))
        return ModeKind::Assisted;
    if (aerobatic.contains(name))
        return ModeKind::Aerobatic;
    return stabilized.contains(name) ? ModeKind::Stabilized : ModeKind::Automatic;
}

} // namespace

ModeKind modeKindAt(const FlightData &data, Timestamp time)
{
    return kindOfMode(data, data.modeNameAt(time));
}

TimeRanges timesInModes(const FlightData &data, ModeKind kind)
{
    std::map<double, bool> isOfKind;
    return statesOf(data[Quantity::Mode], data.span.to, [&](double mode) {
        const auto [entry, isNew] = isOfKind.try_emplace(mode);
        if (isNew)
            entry->second = kindOfMode(data, data.firmware.modeName(std::uint32_t(mode))) == kind;
        return entry->second;
    });
}

} // namespace binnacle
