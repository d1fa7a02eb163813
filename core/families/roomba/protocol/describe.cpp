#include "core/families/roomba/protocol/describe.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"

namespace binnacle::roomba {

namespace {

QString describeDrive(const Drive &drive)
{
    if (drive.speedMmPerS == 0)
        return Text::tr("Stop the wheels");
    if (drive.radiusMm == Drive::straight)
        return Text::tr("Drive straight at %1 mm/s").arg(drive.speedMmPerS);
    if (std::abs(drive.radiusMm) != 1)
        return Text::tr("Drive at %1 mm/s, radius %2 mm").arg(drive.speedMmPerS).arg(drive.radiusMm);
    const bool isLeft = drive.speedMmPerS * drive.radiusMm > 0;
    return (isLeft ? Text::tr("Spin left at %1 mm/s") : Text::tr("Spin right at %1 mm/s"))
        .arg(std::abs(drive.speedMmPerS));
}

QString describeBrushes(const Brushes &brushes, Model model)
{
    const QString pattern = model == Model::Create1 ? Text::tr("Drivers at %1, %2 and %3 percent")
                                                    : Text::tr("Side brush %1, vacuum %2, main brush %3 percent");
    return pattern.arg(brushes.side).arg(brushes.vacuum).arg(brushes.main);
}

QString describeLeds(const Leds &leds, Model model)
{
    QStringList lit;
    for (const LedSpec &led : ledsOf(model)) {
        if (leds.lit & led.mask)
            lit << led.title;
    }
    return Text::tr("Lights: %1; power colour %2, brightness %3")
        .arg(lit.isEmpty() ? Text::tr("none") : lit.join(u", "_s))
        .arg(leds.powerColor)
        .arg(leds.powerBrightness);
}

QString describeTime(WeekTime time)
{
    return dayNames().at(time.day) + u' ' + formatMinuteOfDay(time.minuteOfDay);
}

QString describeSchedule(const Schedule &schedule)
{
    QStringList starts;
    for (int day = 0; day < daysPerWeek; ++day) {
        if (schedule.starts[day])
            starts << describeTime({day, *schedule.starts[day]});
    }
    return starts.isEmpty() ? Text::tr("Clear the schedule") : Text::tr("Schedule: %1").arg(starts.join(u", "_s));
}

QString describeCommand(ByteView command, Model model)
{
    Outputs set;
    set.follow(command, model);
    const int first = command.size() > 1 ? command[1] : 0;
    switch (Opcode(command[0])) {
    case Opcode::Reset: return Text::tr("Reset");
    case Opcode::Start: return Text::tr("Start, to Passive");
    case Opcode::Baud:
        return first < std::ssize(baudRates) ? Text::tr("Change to %1 baud").arg(baudRates[first])
                                             : Text::tr("Unknown baud code %1").arg(first);
    case Opcode::Control: return Text::tr("Control, to Safe");
    case Opcode::Safe: return titleOf(Mode::Safe);
    case Opcode::Full: return titleOf(Mode::Full);
    case Opcode::Power: return Text::tr("Power off");
    case Opcode::Spot: return Text::tr("Spot");
    case Opcode::Clean: return Text::tr("Clean");
    case Opcode::Max: return model == Model::Create1 ? Text::tr("Demo %1").arg(first) : Text::tr("Max");
    case Opcode::Drive: return describeDrive(Drive::decode(command));
    case Opcode::Motors:
    case Opcode::MotorPwm: return describeBrushes(set.brushes, model);
    case Opcode::Leds: return describeLeds(set.leds, model);
    case Opcode::StoreSong: return Text::tr("Store song %1, length %2").arg(first).arg(command[2]);
    case Opcode::Play: return Text::tr("Play song %1").arg(first);
    case Opcode::Sensors: return Text::tr("Read sensors: %1").arg(titleOf(PacketId(first)));
    case Opcode::Dock: return Text::tr("Dock");
    case Opcode::DriveDirect:
    case Opcode::DrivePwm:
        return Text::tr("Left wheel %1 mm/s, right wheel %2 mm/s")
            .arg(qRound(set.wheels.leftMmPerS))
            .arg(qRound(set.wheels.rightMmPerS));
    case Opcode::DigitalOutputs: return Text::tr("Set the digital outputs to %1").arg(first);
    case Opcode::Stream: return first == 0 ? Text::tr("End the stream") : Text::tr("Stream a list of %1").arg(first);
    case Opcode::QueryList: return Text::tr("Read a list of %1").arg(first);
    case Opcode::PauseStream: return first == 0 ? Text::tr("Pause the stream") : Text::tr("Resume the stream");
    case Opcode::SendInfrared: return Text::tr("Send infrared code %1").arg(first);
    case Opcode::Script: return Text::tr("Store a script, length %1").arg(first);
    case Opcode::RunScript: return Text::tr("Run the script");
    case Opcode::ShowScript: return Text::tr("Show the script");
    case Opcode::WaitTime: return Text::tr("Wait %1 ms").arg(first * 100);
    case Opcode::WaitDistance: return Text::tr("Wait for %1 mm").arg(readBigEndian<std::int16_t>(command, 1));
    case Opcode::WaitAngle: return Text::tr("Wait for %1°").arg(readBigEndian<std::int16_t>(command, 1));
    case Opcode::WaitEvent:
        return first < 128 ? Text::tr("Wait for event %1").arg(first)
                           : Text::tr("Wait for the end of event %1").arg(256 - first);
    case Opcode::ScheduleLeds: return Text::tr("Set the schedule lights");
    case Opcode::DigitSegments: return Text::tr("Set the display's segments");
    case Opcode::DigitText: return Text::tr("Show \"%1\"").arg(printable(toQString(set.digits)));
    case Opcode::PressButtons: return Text::tr("Press buttons %1").arg(first);
    case Opcode::Schedule: return describeSchedule(*set.schedule);
    case Opcode::SetClock: return Text::tr("Set the clock to %1").arg(describeTime(*set.clock));
    case Opcode::StopInterface: return Text::tr("Stop the interface");
    }
    return {};
}

} // namespace

QString describeCommands(ByteView bytes, Model model)
{
    CommandSplitter splitter;
    QStringList parts;
    for (const std::uint8_t byte : bytes) {
        if (const std::optional<Bytes> command = splitter.push(byte, model))
            parts << describeCommand(*command, model);
    }
    return parts.join(u"; "_s);
}

} // namespace binnacle::roomba
