#include "core/families/dataflash/tracker/event_names.h"

#include "core/base/text.h"

#include <QMap>

namespace binnacle::dataflash {

const char *eventSentence(int id)
{
    static const QMap<int, const char *> sentences{
        {15, Text::trNoop("Auto-armed")},
        {17, Text::trNoop("Perhaps landed")},
        {18, Text::trNoop("Landed")},
        {19, Text::trNoop("GPS lost")},
        {21, Text::trNoop("Flip started")},
        {22, Text::trNoop("Flip ended")},
        {25, Text::trNoop("Home set")},
        {26, Text::trNoop("Simple mode on")},
        {27, Text::trNoop("Simple mode off")},
        {28, Text::trNoop("Took off")},
        {29, Text::trNoop("Super simple mode on")},
        {30, Text::trNoop("Autotune started")},
        {31, Text::trNoop("Autotune off")},
        {32, Text::trNoop("Autotune restarted")},
        {33, Text::trNoop("Autotune succeeded")},
        {34, Text::trNoop("Autotune failed")},
        {35, Text::trNoop("Autotune reached a limit")},
        {36, Text::trNoop("Autotune is being tested by the pilot")},
        {37, Text::trNoop("Autotune saved its gains")},
        {38, Text::trNoop("Trim saved")},
        {39, Text::trNoop("Waypoint saved")},
        {41, Text::trNoop("Fence on")},
        {42, Text::trNoop("Fence off")},
        {46, Text::trNoop("Gripper closed")},
        {47, Text::trNoop("Gripper opened")},
        {49, Text::trNoop("Parachute disabled")},
        {50, Text::trNoop("Parachute enabled")},
        {51, Text::trNoop("Parachute released")},
        {52, Text::trNoop("Landing gear down")},
        {53, Text::trNoop("Landing gear up")},
        {54, Text::trNoop("Motors stopped in an emergency")},
        {55, Text::trNoop("Emergency stop cleared")},
        {56, Text::trNoop("Motor interlock disabled")},
        {57, Text::trNoop("Motor interlock enabled")},
        {58, Text::trNoop("Rotor is up to speed")},
        {59, Text::trNoop("Rotor is too slow")},
        {60, Text::trNoop("The estimator reset its height")},
        {61, Text::trNoop("Landing cancelled by the pilot")},
        {62, Text::trNoop("The estimator reset its yaw")},
        {67, Text::trNoop("Primary GPS changed")},
        {73, Text::trNoop("Landing moved by the pilot")},
        {90, Text::trNoop("Primary airspeed sensor changed")},
        {163, Text::trNoop("Surfaced")},
        {164, Text::trNoop("Left the surface")},
        {165, Text::trNoop("Reached the bottom")},
        {166, Text::trNoop("Left the bottom")},
    };
    return sentences.value(id);
}

QString subsystemName(int subsystem)
{
    static const QMap<int, const char *> names{
        {1, Text::trNoop("Main loop")},
        {2, Text::trNoop("RC receiver")},
        {3, Text::trNoop("Compass")},
        {4, Text::trNoop("Optical flow")},
        {5, Text::trNoop("Radio failsafe")},
        {6, Text::trNoop("Battery failsafe")},
        {7, Text::trNoop("GPS failsafe")},
        {8, Text::trNoop("Ground station failsafe")},
        {9, Text::trNoop("Geofence")},
        {10, Text::trNoop("Flight mode")},
        {11, Text::trNoop("GPS")},
        {12, Text::trNoop("Crash check")},
        {13, Text::trNoop("Flip")},
        {14, Text::trNoop("Autotune")},
        {15, Text::trNoop("Parachute")},
        {16, Text::trNoop("Estimator check")},
        {17, Text::trNoop("Estimator failsafe")},
        {18, Text::trNoop("Barometer")},
        {19, Text::trNoop("Processor")},
        {20, Text::trNoop("ADS-B failsafe")},
        {21, Text::trNoop("Terrain")},
        {22, Text::trNoop("Navigation")},
        {23, Text::trNoop("Terrain failsafe")},
        {24, Text::trNoop("Primary estimator")},
        {25, Text::trNoop("Thrust loss check")},
        {26, Text::trNoop("Sensor failsafe")},
        {27, Text::trNoop("Leak failsafe")},
        {28, Text::trNoop("Pilot input failsafe")},
        {29, Text::trNoop("Vibration failsafe")},
        {30, Text::trNoop("Internal error")},
        {31, Text::trNoop("Dead reckoning failsafe")},
    };
    return names.contains(subsystem) ? Text::tr(names[subsystem]) : Text::tr("Subsystem %1").arg(subsystem);
}

std::string_view subsystemKey(int subsystem)
{
    static const QMap<int, std::string_view> keys{{2, "rc_frame"},
                                                  {3, "compass"},
                                                  {5, "rc_failsafe"},
                                                  {6, "battery_failsafe"},
                                                  {7, "gps_failsafe"},
                                                  {8, "link_failsafe"},
                                                  {9, "fence"},
                                                  {11, "gps"},
                                                  {12, "crash"},
                                                  {16, "estimator"},
                                                  {17, "estimator_failsafe"},
                                                  {18, "sensor"},
                                                  {19, "load_failsafe"},
                                                  {20, "failsafe"},
                                                  {23, "failsafe"},
                                                  {25, "thrust_loss"},
                                                  {26, "failsafe"},
                                                  {27, "failsafe"},
                                                  {28, "rc_failsafe"},
                                                  {29, "vibration_failsafe"},
                                                  {31, "estimator_failsafe"}};
    return keys.value(subsystem, "other");
}

QString errorName(int subsystem, int code)
{
    static const QMap<std::pair<int, int>, const char *> ownNames{
        {{1, 1}, Text::trNoop("inertial sensors late")},
        {{2, 2}, Text::trNoop("late frame")},
        {{11, 2}, Text::trNoop("glitch")},
        {{12, 1}, Text::trNoop("crash")},
        {{12, 2}, Text::trNoop("control lost")},
        {{13, 2}, Text::trNoop("abandoned")},
        {{15, 2}, Text::trNoop("too low")},
        {{15, 3}, Text::trNoop("landed")},
        {{16, 2}, Text::trNoop("bad variance")},
        {{18, 2}, Text::trNoop("glitch")},
        {{18, 3}, Text::trNoop("bad depth")},
        {{21, 2}, Text::trNoop("data missing")},
        {{22, 2}, Text::trNoop("destination not set")},
        {{22, 3}, Text::trNoop("return restarted")},
        {{22, 4}, Text::trNoop("circle failed")},
        {{22, 5}, Text::trNoop("destination outside the fence")},
        {{22, 6}, Text::trNoop("no rangefinder for the return")},
    };
    static const QList<int> triggered{5, 6, 7, 8, 17, 19, 20, 23, 25, 26, 27, 28, 29, 30, 31};
    constexpr int fence = 9;
    if (const char *name = ownNames.value({subsystem, code}))
        return Text::tr(name);
    if (code == 0)
        return Text::tr("resolved");
    if (subsystem == fence)
        return Text::tr("breached");
    if (code == 1)
        return triggered.contains(subsystem) ? Text::tr("triggered") : Text::tr("failed to start");
    return code == 4 && !triggered.contains(subsystem) ? Text::tr("not healthy") : Text::tr("error %1").arg(code);
}

QString modeReasonName(int reason)
{
    static const QMap<int, const char *> names{
        {1, Text::trNoop("by RC")},
        {2, Text::trNoop("by the ground station")},
        {3, Text::trNoop("Radio failsafe")},
        {4, Text::trNoop("Battery failsafe")},
        {5, Text::trNoop("Ground station failsafe")},
        {6, Text::trNoop("Estimator failsafe")},
        {7, Text::trNoop("GPS glitch")},
        {8, Text::trNoop("end of the mission")},
        {10, Text::trNoop("Geofence")},
        {11, Text::trNoop("Terrain failsafe")},
        {14, Text::trNoop("Avoidance")},
    };
    return names.contains(reason) ? Text::tr(names[reason]) : QString();
}

} // namespace binnacle::dataflash
