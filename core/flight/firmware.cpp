#include "core/flight/firmware.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace binnacle {

namespace {

/// The names are in the order of their numbers, with commas between. A name as logs write it follows a slash. Pilots
/// know them in English, so they are not translated.
QStringView modeListOf(Firmware::Kind kind)
{
    using enum Firmware::Kind;
    switch (kind) {
    case Copter:
        return u"Stabilize,Acro,Altitude Hold/ALT_HOLD,Auto,Guided,Loiter,RTL,Circle,Position,Land,OF Loiter,Drift,,"
               u"Sport,Flip,Autotune,Position Hold/POSHOLD,Brake,Throw,Avoid ADS-B,Guided No GPS,Smart RTL,Flow Hold,"
               u"Follow,ZigZag,System ID,Autorotate,Auto RTL,Turtle,Rate Acro";
    case Plane:
        return u"Manual,Circle,Stabilize,Training,Acro,FBWA/FLY_BY_WIRE_A,FBWB/FLY_BY_WIRE_B,Cruise,Autotune,,Auto,RTL,"
               u"Loiter,Takeoff,Avoid ADS-B,Guided,Initialising,QStabilize,QHover,QLoiter,QLand,QRTL,QAutotune,QAcro,"
               u"Thermal,Loiter to QLand/LOITERALTQLAND,Autoland";
    case Rover:
        return u"Manual,Acro,Learning,Steering,Hold,Loiter,Follow,Simple,Dock,Circle,Auto,RTL,Smart RTL,,,Guided,"
               u"Initialising";
    case Sub:
        return u"Stabilize,Acro,Depth Hold/ALT_HOLD,Auto,Guided,,,Circle,,Surface,,,,,,,Position Hold/POSHOLD,,,Manual,"
               u"Motor Detect,Surftrak";
    case Tracker: return u"Manual,Stop,Scan,Servo Test,Guided,,,,,,Auto,,,,,,Initialising";
    case Blimp: return u"Land,Manual,Velocity,Loiter,RTL";
    case Px4:
        return u"Manual,Altitude,Position,Mission,Hold,Return,Position Slow,Guided Course,Altitude Cruise,"
               u"Land (GPS failure),Acro,,Descend,Termination,Offboard,Stabilized,Rattitude,Takeoff,Land,Follow Me,"
               u"Precision Land,Orbit,VTOL Takeoff,External 1,External 2,External 3,External 4,External 5,External 6,"
               u"External 7,External 8";
    default: return {};
    }
}

QString formerPx4ModeName(std::uint32_t mode, int release)
{
    if (mode == 6 && release < 15)
        return u"RC Recovery"_s;
    if (mode == 7 && release < 18)
        return u"Return (link lost)"_s;
    return mode == 8 && release < 17 ? u"Land (engine failure)"_s : QString();
}

constexpr std::uint32_t px4NoMode = 255;

constexpr std::uint32_t px4CustomMode(std::uint32_t mainMode, std::uint32_t subMode = 0)
{
    return mainMode << 16 | subMode << 24;
}

} // namespace

Firmware Firmware::of(Autopilot autopilot, int vehicleType)
{
    if (autopilot != Autopilot::ArduPilot)
        return {autopilot == Autopilot::Px4 ? Kind::Px4 : Kind::Unknown};
    static const std::map<Kind, QList<int>> vehicleTypes{{Kind::Copter, {2, 3, 4, 13, 14, 15, 29, 35}},
                                                         {Kind::Plane, {1, 19, 20, 21, 22, 23, 24, 25}},
                                                         {Kind::Rover, {10, 11}},
                                                         {Kind::Sub, {12}},
                                                         {Kind::Tracker, {5}},
                                                         {Kind::Blimp, {7}}};
    for (const auto &[candidate, types] : vehicleTypes) {
        if (types.contains(vehicleType))
            return {candidate};
    }
    return {Kind::ArduPilot};
}

Autopilot Firmware::autopilot() const
{
    if (kind == Kind::Unknown)
        return Autopilot::Generic;
    return kind == Kind::Px4 ? Autopilot::Px4 : Autopilot::ArduPilot;
}

QString Firmware::name() const
{
    constexpr std::array<QStringView, 9> names{u"",        u"ArduPilot",      u"ArduCopter", u"ArduPlane", u"ArduRover",
                                               u"ArduSub", u"AntennaTracker", u"Blimp",      u"PX4"};
    return kind == Kind::Unknown ? Text::tr("Autopilot") : names[std::size_t(kind)].toString();
}

QString Firmware::modeName(std::uint32_t mode) const
{
    if (kind == Kind::Px4 && mode == px4CustomMode(4, 1))
        return u"Ready"_s;
    if (kind == Kind::Px4 && mode == px4NoMode)
        return Text::tr("None");
    QString known = px4Release ? formerPx4ModeName(mode, *px4Release) : QString();
    if (known.isEmpty())
        known = modeListOf(kind).split(u',').value(mode).toString().section(u'/', 0, 0);
    return known.isEmpty() ? Text::tr("Unknown (%1)").arg(mode) : known;
}

std::optional<std::uint32_t> Firmware::modeNamed(const QString &text) const
{
    static const QRegularExpression separators(u"[ _-]"_s);
    const QString wanted = QString(text).remove(separators);
    const QStringList modes = modeListOf(kind).toString().remove(separators).split(u',');
    for (std::uint32_t mode = 0; mode < modes.size() && !wanted.isEmpty(); ++mode) {
        if (modes[mode].split(u'/').contains(wanted, Qt::CaseInsensitive))
            return mode;
    }
    return std::nullopt;
}

QString firmwareVersionIn(const QString &banner)
{
    static const QRegularExpression form(uR"(^(?:(?:Ardu|APM:|Antenna|Blimp)\w* V|PX4 )(\d+\.\d+[\w.-]*))"_s);
    return form.match(banner).captured(1);
}

std::uint32_t px4ModeOf(std::uint32_t customMode)
{
    static const std::map<std::uint32_t, std::uint32_t> modes{
        {px4CustomMode(1), 0},      {px4CustomMode(2), 1},      {px4CustomMode(3), 2},      {px4CustomMode(3, 1), 21},
        {px4CustomMode(3, 2), 6},   {px4CustomMode(4, 2), 17},  {px4CustomMode(4, 3), 4},   {px4CustomMode(4, 4), 3},
        {px4CustomMode(4, 5), 5},   {px4CustomMode(4, 6), 18},  {px4CustomMode(4, 8), 19},  {px4CustomMode(4, 9), 20},
        {px4CustomMode(4, 10), 22}, {px4CustomMode(4, 11), 23}, {px4CustomMode(4, 12), 24}, {px4CustomMode(4, 13), 25},
        {px4CustomMode(4, 14), 26}, {px4CustomMode(4, 15), 27}, {px4CustomMode(4, 16), 28}, {px4CustomMode(4, 17), 29},
        {px4CustomMode(4, 18), 30}, {px4CustomMode(5), 10},     {px4CustomMode(6), 14},     {px4CustomMode(7), 15},
        {px4CustomMode(8), 16},     {px4CustomMode(10), 13},    {px4CustomMode(11), 8}};
    const auto found = modes.find(customMode & 0xFFFF'0000);
    // PX4 sends 0 until it has a mode, and that must not pass for Manual.
    return found != modes.end() ? found->second : customMode >> 16 == 0 ? px4NoMode : customMode;
}

} // namespace binnacle
