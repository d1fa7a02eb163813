#include "core/families/roomba/protocol/outputs.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace binnacle::roomba {

namespace {

constexpr int fullWheelPwm = 255;

int fullMotorPwm(Model model)
{
    return model == Model::Create1 ? 128 : 127;
}

int wordAt(ByteView command, std::size_t offset, int limit)
{
    return std::clamp<int>(readBigEndian<std::int16_t>(command, offset), -limit, limit);
}

Bytes encodeWords(Opcode opcode, long first, long second)
{
    Bytes command = encode(opcode);
    appendBigEndian(command, std::int16_t(first));
    appendBigEndian(command, std::int16_t(second));
    return command;
}

int minuteOfDayAt(ByteView command, std::size_t offset)
{
    return std::min<int>(command[offset], 23) * 60 + std::min<int>(command[offset + 1], 59);
}

} // namespace

Bytes WheelSpeeds::encode() const
{
    return encodeWords(Opcode::DriveDirect, std::lround(rightMmPerS), std::lround(leftMmPerS));
}

bool WheelSpeeds::tripAtCliff(Model model) const
{
    const bool isTight = wheelBaseMm(model) / 2 * std::abs(forwardMmPerS()) < robotRadiusMm * std::abs(spinMmPerS());
    return forwardMmPerS() > 0 || isTight;
}

Drive Drive::decode(ByteView command)
{
    const int radius = readBigEndian<std::int16_t>(command, 3);
    const bool isStraight = radius == straight || radius == 0x7FFF || radius == 0;
    return {wordAt(command, 1, topSpeedMmPerS), isStraight ? straight : wordAt(command, 3, widestRadiusMm)};
}

Drive Drive::fromWheels(WheelSpeeds wheels, Model model)
{
    constexpr double asGoodAsStraightMm = 10'000;
    const double mean = wheels.forwardMmPerS();
    const double spin = wheels.spinMmPerS();
    const double radius = spin == 0 ? asGoodAsStraightMm : wheelBaseMm(model) / 2 * mean / spin;
    if (std::abs(radius) >= asGoodAsStraightMm)
        return {int(std::lround(mean))};
    if (std::abs(radius) < 1.5)
        return {int(std::lround(std::abs(spin))), spin > 0 ? 1 : -1};
    return {int(std::lround(mean)), std::clamp(int(std::lround(radius)), -widestRadiusMm, widestRadiusMm)};
}

Bytes Drive::encode() const
{
    return encodeWords(Opcode::Drive, speedMmPerS, radiusMm);
}

WheelSpeeds Drive::wheels(Model model) const
{
    const double speed = speedMmPerS;
    if (radiusMm == straight)
        return {speed, speed};
    if (std::abs(radiusMm) == 1)
        return {-speed * radiusMm, speed * radiusMm};
    const double spread = speed * wheelBaseMm(model) / 2 / radiusMm;
    const double excess = std::max(1.0, (std::abs(speed) + std::abs(spread)) / topSpeedMmPerS);
    return {(speed - spread) / excess, (speed + spread) / excess};
}

std::optional<WheelSpeeds> wheelsIn(ByteView command, Model model)
{
    if (command.empty())
        return std::nullopt;
    const auto opcode = Opcode(command[0]);
    if (opcode == Opcode::Drive)
        return Drive::decode(command).wheels(model);
    if (opcode != Opcode::DriveDirect && opcode != Opcode::DrivePwm)
        return std::nullopt;
    const int limit = opcode == Opcode::DrivePwm ? fullWheelPwm : topSpeedMmPerS;
    const double scale = double(topSpeedMmPerS) / limit;
    return WheelSpeeds{wordAt(command, 3, limit) * scale, wordAt(command, 1, limit) * scale};
}

Brushes Brushes::decode(ByteView command, Model model)
{
    const bool isOi = model == Model::Oi;
    if (Opcode(command[0]) == Opcode::Motors) {
        const auto level = [&](int on, int reversed) {
            const int direction = isOi && (command[1] & reversed) ? -1 : 1;
            return command[1] & on ? 100 * direction : 0;
        };
        return {level(1, 8), level(2, 0), level(4, 16)};
    }
    const auto percent = [&](std::size_t offset) {
        const int pwm = isOi ? int(std::int8_t(command[offset])) : int(command[offset]);
        return std::clamp(int(std::lround(100.0 * pwm / fullMotorPwm(model))), -100, 100);
    };
    return isOi ? Brushes{percent(2), std::max(percent(3), 0), percent(1)}
                : Brushes{percent(3), percent(2), percent(1)};
}

Bytes Brushes::encode(Model model) const
{
    if (model == Model::Sci || (side % 100 == 0 && vacuum % 100 == 0 && main % 100 == 0)) {
        const int reversed = (side < 0 ? 8 : 0) | (main < 0 ? 16 : 0);
        const int running = (side != 0 ? 1 : 0) | (vacuum != 0 ? 2 : 0) | (main != 0 ? 4 : 0);
        return roomba::encode(Opcode::Motors, {std::uint8_t(running | reversed)});
    }
    const auto pwm = [model](int percent) { return std::uint8_t(std::lround(percent * fullMotorPwm(model) / 100.0)); };
    if (model == Model::Oi)
        return roomba::encode(Opcode::MotorPwm, {pwm(main), pwm(side), pwm(vacuum)});
    return roomba::encode(Opcode::MotorPwm, {pwm(main), pwm(vacuum), pwm(side)});
}

std::vector<LedSpec> ledsOf(Model model)
{
    switch (model) {
    case Model::Sci:
        return {{u"dirt"_s, Text::tr("Dirt"), 1},       {u"max"_s, Text::tr("Max"), 2},
                {u"clean"_s, Text::tr("Clean"), 4},     {u"spot"_s, Text::tr("Spot"), 8},
                {u"red"_s, Text::tr("Status red"), 16}, {u"green"_s, Text::tr("Status green"), 32}};
    case Model::Create1: return {{u"play"_s, Text::tr("Play"), 2}, {u"advance"_s, Text::tr("Advance"), 8}};
    case Model::Oi: break;
    }
    return {{u"dirt"_s, Text::tr("Dirt"), 1},
            {u"spot"_s, Text::tr("Spot"), 2},
            {u"dock"_s, Text::tr("Dock"), 4},
            {u"check"_s, Text::tr("Check robot"), 8}};
}

QStringList dayNames()
{
    return {u"sun"_s, u"mon"_s, u"tue"_s, u"wed"_s, u"thu"_s, u"fri"_s, u"sat"_s};
}

Bytes WeekTime::encode() const
{
    return roomba::encode(Opcode::SetClock,
                          {std::uint8_t(day), std::uint8_t(minuteOfDay / 60), std::uint8_t(minuteOfDay % 60)});
}

Schedule Schedule::decode(ByteView command)
{
    Schedule schedule;
    for (int day = 0; day < daysPerWeek; ++day) {
        if (command[1] & 1 << day)
            schedule.starts[day] = minuteOfDayAt(command, 2 + 2 * day);
    }
    return schedule;
}

Bytes Schedule::encode() const
{
    Bytes command = roomba::encode(Opcode::Schedule, {0});
    for (int day = 0; day < daysPerWeek; ++day) {
        if (starts[day])
            command[1] |= 1 << day;
        command.push_back(starts[day].value_or(0) / 60);
        command.push_back(starts[day].value_or(0) % 60);
    }
    return command;
}

QString formatMinuteOfDay(int minuteOfDay)
{
    return QString::asprintf("%02d:%02d", minuteOfDay / 60, minuteOfDay % 60);
}

void Outputs::follow(ByteView command, Model model)
{
    wheels = wheelsIn(command, model).value_or(wheels);
    switch (Opcode(command[0])) {
    case Opcode::Motors:
    case Opcode::MotorPwm: brushes = Brushes::decode(command, model); break;
    case Opcode::Leds: leds = {command[1], command[2], command[3]}; break;
    case Opcode::DigitText: digits = asText(command.subspan(1)); break;
    case Opcode::DigitSegments: digits.clear(); break;
    case Opcode::Schedule: schedule = Schedule::decode(command); break;
    case Opcode::SetClock: clock = WeekTime{command[1] % daysPerWeek, minuteOfDayAt(command, 2)}; break;
    default: break;
    }
}

void Outputs::handBack()
{
    *this = {.schedule = schedule, .clock = clock};
}

} // namespace binnacle::roomba
