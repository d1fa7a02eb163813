#include "core/families/roomba/driver/commands.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace binnacle::roomba {

namespace {

Result<Bytes> encodeBrushes(const Arguments &arguments, Model model, Timestamp /*now*/)
{
    const std::vector<int> levels = arguments.integersFrom(0);
    if (model == Model::Sci && std::ranges::any_of(levels, [](int level) { return level != 0 && level != 100; }))
        return misuse(Text::tr("An SCI robot's motors are either on or off"));
    if (model != Model::Oi && std::ranges::min(levels) < 0)
        return misuse(Text::tr("Only the 500 series and later can reverse a brush"));
    return Brushes{levels[0], levels[1], levels[2]}.encode(model);
}

Result<Bytes> encodeLeds(const Arguments &arguments, Model model, Timestamp /*now*/)
{
    const std::vector<LedSpec> specs = ledsOf(model);
    QStringList names;
    for (const LedSpec &led : specs)
        names << led.name;
    Leds leds{0, std::uint8_t(arguments.integer(0)), std::uint8_t(arguments.integer(1))};
    for (const QString &word : arguments.words().mid(2)) {
        const Result<int> place = parseChoice(word, u"LED"_s, names);
        if (!place)
            return errorOf(place);
        leds.lit |= specs[*place].mask;
    }
    return leds.encode();
}

Result<Bytes> encodeDigits(const Arguments &arguments, Model /*model*/, Timestamp /*now*/)
{
    const QString text = arguments.text(0);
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

Result<Bytes> encodeClock(const Arguments &arguments, Model /*model*/, Timestamp now)
{
    if (arguments.has(0))
        return parseWeekTime(arguments.text(0), arguments.text(1)).map(&WeekTime::encode);
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(now) / 1000);
    return WeekTime{local.date().dayOfWeek() % daysPerWeek, local.time().msecsSinceStartOfDay() / 60'000}.encode();
}

Result<Bytes> encodeSchedule(const Arguments &arguments, Model /*model*/, Timestamp /*now*/)
{
    const QStringList &words = arguments.words();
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

Result<Bytes> encodePress(const Arguments &arguments, Model /*model*/, Timestamp /*now*/)
{
    return encode(Opcode::PressButtons, {buttonsOf(Model::Oi)[arguments.integer(0)].mask});
}

using Encoder = Result<Bytes> (*)(const Arguments &, Model, Timestamp now);

auto send(Encoder encoder)
{
    return [encoder](CommandContext &context, const Arguments &arguments, Outbox &out) {
        return encoder(arguments, context.state().assumedModel(), out.now()).map([&context](const Bytes &bytes) {
            context.steps.push({bytes});
        });
    };
}

auto sendWhileHostDriven(Encoder encoder)
{
    return [encoder](CommandContext &context, const Arguments &arguments, Outbox &out) {
        return context.checkStaysHostDriven().and_then([&] { return send(encoder)(context, arguments, out); });
    };
}

Result<> playTune(CommandContext &context, const Arguments &arguments, Outbox & /*out*/)
{
    return context.checkStaysHostDriven()
        .and_then([&arguments] { return Tune::fromRtttl(arguments.words().join(u' ')); })
        .map([&context](const Tune &tune) { context.tunePlayer.play(tune); });
}

Result<> playTuneFile(CommandContext &context, const Arguments &arguments, Outbox &out)
{
    return context.checkStaysHostDriven()
        .and_then([&arguments] { return Tune::fromFile(arguments.file()); })
        .map([&](const Tune &tune) {
            context.tunePlayer.play(tune);
            out.say(tune.summary());
        });
}

Result<> endTune(CommandContext &context, const Arguments & /*arguments*/, Outbox &out)
{
    context.tunePlayer.cancel(out);
    return {};
}

} // namespace

std::vector<CommandSpec> outputCommands()
{
    QStringList buttons;
    for (const Button &button : buttonsOf(Model::Oi))
        buttons << toQString(button.label).toLower();
    const auto motor = [](const QString &name, int lowestPercent) {
        return Parameter::integer(name, lowestPercent, 100).orWord(u"on"_s, 100).orWord(u"off"_s, 0);
    };
    return roombaCommands({
        {u"press"_s,
         {Parameter::choice(u"BUTTON"_s, buttons)},
         Text::tr("Press one of the robot's buttons"),
         send(encodePress),
         onlyOnOi(),
         Motion::Autonomous},
        {u"brushes"_s,
         {motor(u"SIDE"_s, -100), motor(u"VACUUM"_s, 0), motor(u"MAIN"_s, -100)},
         Text::tr("Run the cleaning motors: each on, off or a percentage"),
         sendWhileHostDriven(encodeBrushes),
         whenHostDriven,
         Motion::Autonomous},
        {u"leds"_s,
         {Parameter::integer(u"COLOUR"_s, 0, 255), Parameter::integer(u"BRIGHTNESS"_s, 0, 255),
          Parameter::text(u"LED"_s).optional().repeated()},
         Text::tr("Set the power light, 0 to 255 each, and light the LEDs named"),
         sendWhileHostDriven(encodeLeds),
         whenHostDriven},
        {u"digits"_s,
         {Parameter::text(u"TEXT"_s).optional()},
         Text::tr("Show up to four characters"),
         sendWhileHostDriven(encodeDigits),
         onlyOnOi(whenHostDriven)},
        {u"clock"_s,
         {Parameter::choice(u"DAY"_s, dayNames()).optional(), Parameter::text(u"HH:MM"_s).withPrevious()},
         Text::tr("Set the robot's clock, by default to this computer's"),
         send(encodeClock),
         onlyOnOi()},
        {u"schedule"_s,
         {Parameter::text(u"off|DAY=HH:MM"_s).repeated()},
         Text::tr("Set the times at which the robot cleans by itself"),
         send(encodeSchedule),
         onlyOnOi()},
        {u"play"_s,
         {Parameter::text(u"RTTTL"_s).repeated()},
         Text::tr("Play a tune of any length"),
         playTune,
         whenHostDriven},
        {u"play-file"_s,
         {Parameter::inputFile()},
         Text::tr("Play the RTTTL tune in a file"),
         playTuneFile,
         whenHostDriven},
        {u"quiet"_s, {}, Text::tr("End the tune"), endTune},
    });
}

} // namespace binnacle::roomba
