#include "core/flight/airframe.h"

#include "core/base/text.h"

namespace binnacle {

namespace {

using AirframeKind = Airframe::Kind;

Airframe airframeOfType(int vehicleType)
{
    using enum Airframe::Kind;
    static const std::map<int, Airframe> airframes{
        {1, {Plane}},          {2, {Multirotor, 4}}, {3, {Helicopter}},      {4, {Helicopter}},
        {5, {AntennaTracker}}, {7, {Airship}},       {8, {Airship}},         {10, {Rover}},
        {11, {Boat}},          {12, {Submarine}},    {13, {Multirotor, 6}},  {14, {Multirotor, 8}},
        {15, {Multirotor}},    {16, {Plane}},        {19, {Tailsitter}},     {20, {Tailsitter}},
        {21, {Vtol}},          {22, {Vtol}},         {23, {Tailsitter}},     {24, {Vtol}},
        {25, {Vtol}},          {28, {Plane}},        {29, {Multirotor, 12}}, {35, {Multirotor, 10}},
        {43, {Multirotor}}};
    const auto found = airframes.find(vehicleType);
    return found == airframes.end() ? Airframe() : found->second;
}

AirframeKind planeKindOf(const ParameterSet &parameters)
{
    constexpr int tailsitterClass = 10;
    if (parameters.valueOf("Q_ENABLE").value_or(0) == 0)
        return AirframeKind::Plane;
    const bool sitsOnTail =
        parameters.valueOf("Q_TAILSIT_ENABLE") > 0 || parameters.valueOf("Q_FRAME_CLASS") == tailsitterClass;
    return sitsOnTail ? AirframeKind::Tailsitter : AirframeKind::Vtol;
}

Airframe airframeOfArduPilot(Firmware::Kind firmware, const ParameterSet &parameters)
{
    constexpr int boatClass = 2;
    switch (firmware) {
    case Firmware::Kind::Copter:
        // Only a helicopter has a collective.
        return {parameters.valueOf("H_COL_MAX") ? AirframeKind::Helicopter : AirframeKind::Multirotor};
    case Firmware::Kind::Plane: return {planeKindOf(parameters)};
    case Firmware::Kind::Rover:
        return {parameters.valueOf("FRAME_CLASS") == boatClass ? AirframeKind::Boat : AirframeKind::Rover};
    case Firmware::Kind::Sub: return {AirframeKind::Submarine};
    case Firmware::Kind::Tracker: return {AirframeKind::AntennaTracker};
    case Firmware::Kind::Blimp: return {AirframeKind::Airship};
    default: return {};
    }
}

} // namespace

Airframe Airframe::of(std::optional<int> vehicleType, const Firmware &firmware, const ParameterSet &parameters)
{
    if (const std::optional<double> type = parameters.valueOf("MAV_TYPE"); !vehicleType && type >= 0 && type < 256)
        vehicleType = int(*type);
    // ArduPlane calls itself a fixed wing even when it can hover.
    const bool isPlainArduPlane = firmware.kind == Firmware::Kind::Plane && vehicleType == 1;
    return vehicleType && !isPlainArduPlane ? airframeOfType(*vehicleType)
                                            : airframeOfArduPilot(firmware.kind, parameters);
}

QString Airframe::name() const
{
    constexpr std::array names{Text::trNoop("Vehicle"),   Text::trNoop("Multirotor"),     Text::trNoop("Helicopter"),
                               Text::trNoop("Plane"),     Text::trNoop("VTOL"),           Text::trNoop("Tailsitter"),
                               Text::trNoop("Airship"),   Text::trNoop("Rover"),          Text::trNoop("Boat"),
                               Text::trNoop("Submarine"), Text::trNoop("Antenna tracker")};
    return Text::tr(names[std::size_t(kind)]);
}

std::string_view Airframe::key() const
{
    constexpr std::array<std::string_view, 11> keys{"unknown", "multirotor", "helicopter", "plane",
                                                    "vtol",    "tailsitter", "airship",    "rover",
                                                    "boat",    "submarine",  "tracker"};
    return keys[std::size_t(kind)];
}

} // namespace binnacle
