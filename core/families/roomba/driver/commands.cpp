#include "core/families/roomba/driver/commands.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

bool isAmong(QStringView verb, std::initializer_list<QStringView> verbs)
{
    return std::ranges::find(verbs, verb) != verbs.end();
}

QString lackOf(QStringView verb, Model model)
{
    if (isAmong(verb, {u"digits", u"clock", u"schedule", u"press"}) && model != Model::Oi)
        return Text::tr("Only the 500 series and later have this.");
    if (verb == u"demo" && model != Model::Create1)
        return Text::tr("Only a Create 1 has demos.");
    if (verb == u"max" && model == Model::Create1)
        return Text::tr("A Create 1 has no Max run.");
    if (verb == u"power" && model == Model::Create1)
        return Text::tr("A Create 1 has no command for sleep. Press its Power button.");
    if (verb == u"undock" && model == Model::Sci)
        return Text::tr("An SCI robot does not drive while it is on its charger. Take it off by hand.");
    return {};
}

} // namespace

QStringList demoNames()
{
    return u"cover cover-and-dock spot wall figure-eight wimp home tag pachelbel banjo"_s.split(u' ');
}

std::vector<CommandSpec> commandSpecs()
{
    return {
        {u"mode"_s, u"passive|safe|full|sleep|on"_s,
         Text::tr("Go to a mode by its legal path, waking the robot if need be")},
        {u"drive"_s, u"MM_PER_S [RADIUS_MM]"_s,
         Text::tr("Drive in Safe or Full. A positive radius turns left; 1 and -1 spin"), Motion::Held},
        {u"wheels"_s, u"LEFT RIGHT"_s, Text::tr("Drive each wheel at its own speed, in mm/s"), Motion::Held},
        {u"go"_s, u"MM [MM_PER_S]"_s, Text::tr("Drive so far, and stop at a bump"), Motion::Supervised},
        {u"turn"_s, u"DEGREES [MM_PER_S]"_s, Text::tr("Turn on the spot; positive is left"), Motion::Supervised},
        {u"undock"_s, {}, Text::tr("Back off the dock in Full, then go to Safe"), Motion::Supervised},
        {u"clean"_s, {}, Text::tr("Start a cleaning run"), Motion::Autonomous},
        {u"spot"_s, {}, Text::tr("Clean around where the robot stands"), Motion::Autonomous},
        {u"max"_s, {}, Text::tr("Clean until the battery is low"), Motion::Autonomous},
        {u"dock"_s, {}, Text::tr("Go to the dock"), Motion::Autonomous},
        {u"demo"_s, u"NAME"_s, Text::tr("Run one of a Create 1's demos"), Motion::Autonomous},
        {u"press"_s, u"BUTTON"_s, Text::tr("Press one of the robot's buttons"), Motion::Autonomous},
        {u"power"_s, {}, Text::tr("Switch the robot off")},
        {u"brushes"_s, u"SIDE VACUUM MAIN"_s, Text::tr("Run the cleaning motors: each on, off or a percentage"),
         Motion::Autonomous},
        {u"leds"_s, u"COLOUR BRIGHTNESS [LED...]"_s,
         Text::tr("Set the power light, 0 to 255 each, and light the LEDs named")},
        {u"digits"_s, u"[TEXT]"_s, Text::tr("Show up to four characters")},
        {u"clock"_s, u"[DAY] [HH:MM]"_s, Text::tr("Set the robot's clock, by default to this computer's")},
        {u"schedule"_s, u"off|DAY=HH:MM..."_s, Text::tr("Set the times at which the robot cleans by itself")},
        {u"play"_s, u"RTTTL..."_s, Text::tr("Play a tune of any length")},
        {u"play-file"_s, u"FILE"_s, Text::tr("Play the RTTTL tune in a file"), Motion::None, true},
        {u"quiet"_s, {}, Text::tr("End the tune")},
        {u"poll"_s, u"stream|groups|all [EXTERNAL_HZ] [CHASSIS_HZ] [INTERNAL_HZ]"_s,
         Text::tr("Choose how the sensors are read")},
        {u"baud"_s, u"RATE"_s, Text::tr("Change the baud rate of the robot and the port")},
        {u"model"_s, u"sci|create1|oi"_s, Text::tr("Override the detected model")},
        {u"calibrate"_s, u"DISTANCE TURN"_s, Text::tr("Multiply the odometry's distances and turns by these factors")},
        {u"reset-pose"_s, {}, Text::tr("Start the odometry afresh where the robot stands")},
    };
}

QString obstacleTo(QStringView verb, const RoombaState &state, Mode mode)
{
    if (isAmong(verb, {u"mode", u"model", u"poll", u"quiet", u"calibrate", u"reset-pose", u"sim"}))
        return {};
    if (const QString lack = state.model ? lackOf(verb, *state.model) : QString(); !lack.isEmpty())
        return lack;
    if (!state.model || !state.isAnswering())
        return Text::tr("The robot is not answering. Press its Clean button to wake it.");
    if (verb == u"undock" && (!state.sensors.isSet(Flag::OnDock) || state.sensors.isSet(Flag::OnChargerJack)))
        return Text::tr("The robot is not on its dock.");

    if (!isHostDriven(mode)
        && isAmong(verb, {u"drive", u"wheels", u"go", u"turn", u"brushes", u"leds", u"digits", u"play", u"play-file"}))
        return Text::tr("%1 Put it in Safe first.").arg(state.whyPassive());
    return {};
}

} // namespace binnacle::roomba
