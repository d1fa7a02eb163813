#include "core/roomba/driver/commands.h"

#include "core/base/text.h"
#include "core/roomba/protocol/sensor_names.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace binnacle::roomba {

namespace {

Result<int> speedIn(const Command &command, int index, const QString &name)
{
    return parseInteger(command.argument(index), name, -topSpeedMmPerS, topSpeedMmPerS);
}

Result<Bytes> encodeDrive(const Command &command)
{
    const Result<int> radius = command.arguments.size() < 2
        ? 0
        : parseInteger(command.argument(1), u"RADIUS_MM"_s, -widestRadiusMm, widestRadiusMm);
    return speedIn(command, 0, u"MM_PER_S"_s).and_then([&radius](int speed) {
        return radius.map([speed](int mm) { return Drive{speed, mm == 0 ? Drive::straight : mm}.encode(); });
    });
}

Result<Bytes> encodeWheels(const Command &command, Dialect dialect)
{
    return speedIn(command, 0, u"LEFT"_s).and_then([&](int left) {
        return speedIn(command, 1, u"RIGHT"_s).map([&](int right) {
            const WheelSpeeds wheels{double(left), double(right)};
            return dialect == Dialect::Sci ? Drive::fromWheels(wheels, dialect).encode() : wheels.encode();
        });
    });
}

Result<Bytes> encodeBrushes(const Command &command, Dialect dialect)
{
    const QStringList names{u"SIDE"_s, u"VACUUM"_s, u"MAIN"_s};
    std::array<int, 3> levels{};
    for (int motor = 0; motor < names.size(); ++motor) {
        const QString word = command.argument(motor).toLower();
        const int lowest = dialect == Dialect::Oi && motor != 1 ? -100 : 0;
        const qsizetype switched = QStringList{u"off"_s, u"on"_s}.indexOf(word);
        const Result<int> level = switched >= 0 ? 100 * int(switched) : parseInteger(word, names[motor], lowest, 100);
        if (!level)
            return errorOf(level);
        if (dialect == Dialect::Sci && *level % 100 != 0)
            return misuse(Text::tr("An SCI robot's motors are either on or off"));
        levels[motor] = *level;
    }
    return Brushes{levels[0], levels[1], levels[2]}.encode(dialect);
}

Result<Bytes> encodeLeds(const Command &command, Dialect dialect)
{
    const Result<int> color = parseInteger(command.argument(0), u"COLOUR"_s, 0, 255);
    const Result<int> brightness = parseInteger(command.argument(1), u"BRIGHTNESS"_s, 0, 255);
    if (!color || !brightness)
        return errorOf(color ? brightness : color);
    const std::vector<LedSpec> specs = ledsOf(dialect);
    QStringList names;
    for (const LedSpec &led : specs)
        names << led.name;
    Leds leds{0, std::uint8_t(*color), std::uint8_t(*brightness)};
    for (const QString &word : command.arguments.mid(2)) {
        const Result<int> place = parseChoice(word, u"LED"_s, names);
        if (!place)
            return errorOf(place);
        leds.lit |= specs[*place].mask;
    }
    return leds.encode();
}

Result<Bytes> encodeDigits(const QString &text)
{
    if (text.size() > digitCount || std::ranges::any_of(text, [](QChar each) { return each < u' ' || each > u'~'; }))
        return misuse(Text::tr("The display takes up to four ASCII characters"));
    Bytes command = encode(Opcode::DigitText);
    append(command, viewOf(text.leftJustified(digitCount).toLatin1()));
    return command;
}

Result<WeekTime> parseWeekTime(const QString &day, const QString &time)
{
    static const QRegularExpression pattern(uR"(^([01]?\d|2[0-3]):([0-5]\d)$)"_s);
    const QRegularExpressionMatch match = pattern.match(time);
    return parseChoice(day, u"DAY"_s, dayNames()).and_then([&](int place) -> Result<WeekTime> {
        if (!match.hasMatch())
            return misuse(Text::tr("A time is from 00:00 to 23:59, not \"%1\"").arg(time));
        return WeekTime{place, match.capturedView(1).toInt() * 60 + match.capturedView(2).toInt()};
    });
}

Result<Bytes> encodeClock(const Command &command, Timestamp now)
{
    if (!command.arguments.isEmpty())
        return parseWeekTime(command.argument(0), command.argument(1)).map(&WeekTime::encode);
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(now) / 1000);
    return WeekTime{local.date().dayOfWeek() % daysPerWeek, local.time().msecsSinceStartOfDay() / 60'000}.encode();
}

Result<Bytes> encodeSchedule(const QStringList &words)
{
    Schedule schedule;
    if (words.join(u' ').toLower() == u"off")
        return schedule.encode();
    for (const QString &word : words) {
        const Result<WeekTime> start = parseWeekTime(word.section(u'=', 0, 0), word.section(u'=', 1));
        if (!start)
            return errorOf(start);
        if (std::exchange(schedule.starts[start->day], start->minuteOfDay))
            return misuse(Text::tr("The robot keeps one time a day, and %1 has two").arg(dayNames().at(start->day)));
    }
    return schedule.encode();
}

Result<Bytes> encodePress(const QString &name)
{
    const std::span<const Button> buttons = buttonsOf(Dialect::Oi);
    QStringList names;
    for (const Button &button : buttons)
        names << toQString(button.label).toLower();
    return parseChoice(name, u"BUTTON"_s, names).map([buttons](int place) {
        return encode(Opcode::PressButtons, {buttons[place].mask});
    });
}

bool isAmong(QStringView verb, std::initializer_list<QStringView> verbs)
{
    return std::ranges::find(verbs, verb) != verbs.end();
}

QString lackOf(QStringView verb, Dialect dialect)
{
    if (isAmong(verb, {u"digits", u"clock", u"schedule", u"press"}) && dialect != Dialect::Oi)
        return Text::tr("Only the 500 series and later have this.");
    if (verb == u"demo" && dialect != Dialect::Create1)
        return Text::tr("Only a Create 1 has demos.");
    if (verb == u"max" && dialect == Dialect::Create1)
        return Text::tr("A Create 1 has no Max run.");
    if (verb == u"power" && dialect == Dialect::Create1)
        return Text::tr("A Create 1 has no command for sleep. Press its Power button.");
    if (verb == u"undock" && dialect == Dialect::Sci)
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
    if (const QString lack = state.dialect ? lackOf(verb, *state.dialect) : QString(); !lack.isEmpty())
        return lack;
    if (!state.dialect || !state.isAnswering())
        return Text::tr("The robot is not answering. Press its Clean button to wake it.");
    if (verb == u"undock" && (!state.sensors.isSet(Flag::OnDock) || state.sensors.isSet(Flag::OnChargerJack)))
        return Text::tr("The robot is not on its dock.");

    if (!isHostDriven(mode)
        && isAmong(verb, {u"drive", u"wheels", u"go", u"turn", u"brushes", u"leds", u"digits", u"play", u"play-file"}))
        return Text::tr("%1 Put it in Safe first.").arg(state.whyPassive());
    return {};
}

Result<Bytes> encodeCommand(const Command &command, Dialect dialect, Timestamp now)
{
    if (command.verb == u"drive")
        return encodeDrive(command);
    if (command.verb == u"wheels")
        return encodeWheels(command, dialect);
    if (command.verb == u"brushes")
        return encodeBrushes(command, dialect);
    if (command.verb == u"leds")
        return encodeLeds(command, dialect);
    if (command.verb == u"digits")
        return encodeDigits(command.argument(0));
    if (command.verb == u"clock")
        return encodeClock(command, now);
    if (command.verb == u"schedule")
        return encodeSchedule(command.arguments);
    return encodePress(command.argument(0));
}

} // namespace binnacle::roomba
