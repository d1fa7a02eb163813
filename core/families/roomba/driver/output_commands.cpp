#include "core/families/roomba/driver/output_commands.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"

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

Result<Bytes> encodeWheels(const Command &command, Model model)
{
    return speedIn(command, 0, u"LEFT"_s).and_then([&](int left) {
        return speedIn(command, 1, u"RIGHT"_s).map([&](int right) {
            const WheelSpeeds wheels{double(left), double(right)};
            return model == Model::Sci ? Drive::fromWheels(wheels, model).encode() : wheels.encode();
        });
    });
}

Result<Bytes> encodeBrushes(const Command &command, Model model)
{
    const QStringList names{u"SIDE"_s, u"VACUUM"_s, u"MAIN"_s};
    std::array<int, 3> levels{};
    for (int motor = 0; motor < names.size(); ++motor) {
        const QString word = command.argument(motor).toLower();
        const int lowest = model == Model::Oi && motor != 1 ? -100 : 0;
        const qsizetype switched = QStringList{u"off"_s, u"on"_s}.indexOf(word);
        const Result<int> level = switched >= 0 ? 100 * int(switched) : parseInteger(word, names[motor], lowest, 100);
        if (!level)
            return errorOf(level);
        if (model == Model::Sci && *level % 100 != 0)
            return misuse(Text::tr("An SCI robot's motors are either on or off"));
        levels[motor] = *level;
    }
    return Brushes{levels[0], levels[1], levels[2]}.encode(model);
}

Result<Bytes> encodeLeds(const Command &command, Model model)
{
    const Result<int> color = parseInteger(command.argument(0), u"COLOUR"_s, 0, 255);
    const Result<int> brightness = parseInteger(command.argument(1), u"BRIGHTNESS"_s, 0, 255);
    if (!color || !brightness)
        return errorOf(color ? brightness : color);
    const std::vector<LedSpec> specs = ledsOf(model);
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
    const std::span<const Button> buttons = buttonsOf(Model::Oi);
    QStringList names;
    for (const Button &button : buttons)
        names << toQString(button.label).toLower();
    return parseChoice(name, u"BUTTON"_s, names).map([buttons](int place) {
        return encode(Opcode::PressButtons, {buttons[place].mask});
    });
}

} // namespace

Result<Bytes> encodeCommand(const Command &command, Model model, Timestamp now)
{
    if (command.verb == u"drive")
        return encodeDrive(command);
    if (command.verb == u"wheels")
        return encodeWheels(command, model);
    if (command.verb == u"brushes")
        return encodeBrushes(command, model);
    if (command.verb == u"leds")
        return encodeLeds(command, model);
    if (command.verb == u"digits")
        return encodeDigits(command.argument(0));
    if (command.verb == u"clock")
        return encodeClock(command, now);
    if (command.verb == u"schedule")
        return encodeSchedule(command.arguments);
    return encodePress(command.argument(0));
}

} // namespace binnacle::roomba
