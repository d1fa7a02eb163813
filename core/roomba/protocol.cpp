#include "core/roomba/protocol.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace binnacle::roomba {

namespace {

constexpr int absent = -1;

struct OpcodeSpec {
    std::uint8_t opcode;
    /// For each dialect. Of a command that carries a list, the bytes up to and including its count.
    std::array<int, 3> argumentBytes;
};

constexpr auto opcodeSpecs = std::to_array<OpcodeSpec>({
    {7, {absent, absent, 0}},
    {128, {0, 0, 0}},
    {129, {1, 1, 1}},
    {130, {0, 0, 0}},
    {131, {0, 0, 0}},
    {132, {0, 0, 0}},
    {133, {0, absent, 0}},
    {134, {0, 0, 0}},
    {135, {0, 0, 0}},
    {136, {0, 1, 0}},
    {137, {4, 4, 4}},
    {138, {1, 1, 1}},
    {139, {3, 3, 3}},
    {140, {2, 2, 2}},
    {141, {1, 1, 1}},
    {142, {1, 1, 1}},
    {143, {0, 0, 0}},
    {144, {absent, 3, 3}},
    {145, {absent, 4, 4}},
    {146, {absent, absent, 4}},
    {147, {absent, 1, absent}},
    {148, {absent, 1, 1}},
    {149, {absent, 1, 1}},
    {150, {absent, 1, 1}},
    {151, {absent, 1, absent}},
    {152, {absent, 1, absent}},
    {153, {absent, 0, absent}},
    {154, {absent, 0, absent}},
    {155, {absent, 1, absent}},
    {156, {absent, 2, absent}},
    {157, {absent, 2, absent}},
    {158, {absent, 1, absent}},
    {162, {absent, absent, 2}},
    {163, {absent, absent, 4}},
    {164, {absent, absent, 4}},
    {165, {absent, absent, 1}},
    {167, {absent, absent, 15}},
    {168, {absent, absent, 3}},
    {173, {absent, absent, 0}},
});

int argumentBytesOf(std::uint8_t opcode, Dialect dialect)
{
    const auto spec = std::ranges::find(opcodeSpecs, opcode, &OpcodeSpec::opcode);
    return spec == opcodeSpecs.end() ? absent : spec->argumentBytes[std::size_t(dialect)];
}

std::size_t bytesPerListItem(Opcode opcode)
{
    if (opcode == Opcode::Song)
        return 2;
    return opcode == Opcode::Stream || opcode == Opcode::QueryList || opcode == Opcode::Script ? 1 : 0;
}

std::optional<Mode> onlyIf(bool isAccepted, Mode mode)
{
    return isAccepted ? std::optional(mode) : std::nullopt;
}

} // namespace

QStringList dialectNames()
{
    return {u"sci"_s, u"create1"_s, u"oi"_s};
}

QStringList modeNames()
{
    return {u"sleep"_s, u"on"_s, u"passive"_s, u"safe"_s, u"full"_s};
}

QString titleOf(Dialect dialect)
{
    return QStringList{Text::tr("Roomba SCI"), Text::tr("Create 1"), Text::tr("Roomba OI")}.at(int(dialect));
}

QString titleOf(Mode mode)
{
    return QStringList{Text::tr("Sleep"), Text::tr("On"), Text::tr("Passive"), Text::tr("Safe"), Text::tr("Full")}.at(
        int(mode));
}

int defaultBaud(Dialect dialect)
{
    return dialect == Dialect::Oi ? 115200 : 57600;
}

double wheelBaseMm(Dialect dialect)
{
    return dialect == Dialect::Oi ? 235 : 258;
}

std::uint8_t noInfraredCode(Dialect dialect)
{
    return dialect == Dialect::Oi ? 0 : 255;
}

std::optional<Mode> modeAfter(Dialect dialect, Mode mode, Opcode opcode)
{
    if (mode == Mode::Sleep || argumentBytesOf(std::uint8_t(opcode), dialect) == absent)
        return std::nullopt;
    if (mode == Mode::On && opcode != Opcode::Start && opcode != Opcode::Reset)
        return std::nullopt;
    const bool isSci = dialect == Dialect::Sci;
    switch (opcode) {
    case Opcode::Start: return Mode::Passive;
    case Opcode::Reset:
    case Opcode::StopInterface: return Mode::On;
    case Opcode::Control: return onlyIf(!isSci || mode == Mode::Passive, Mode::Safe);
    case Opcode::Safe: return onlyIf(!isSci || mode == Mode::Full, Mode::Safe);
    case Opcode::Full: return onlyIf(!isSci || mode == Mode::Safe, Mode::Full);
    case Opcode::Power: return onlyIf(!isSci || isHostDriven(mode), Mode::Sleep);
    case Opcode::Spot:
    case Opcode::Clean:
    case Opcode::Max: return onlyIf(!isSci || isHostDriven(mode), Mode::Passive);
    case Opcode::Baud: return isSci ? Mode::Passive : mode;
    case Opcode::Dock: return isSci ? mode : Mode::Passive;
    case Opcode::Drive:
    case Opcode::Motors: return onlyIf(isHostDriven(mode), mode);
    default: return mode;
    }
}

Bytes encode(Opcode opcode, std::initializer_list<std::uint8_t> arguments)
{
    Bytes command{std::uint8_t(opcode)};
    command.insert(command.end(), arguments);
    return command;
}

Drive Drive::decode(ByteView command)
{
    const int radius = readBigEndian<std::int16_t>(command, 3);
    const bool isStraight = radius == straight || radius == 0x7FFF || radius == 0;
    return {std::clamp<int>(readBigEndian<std::int16_t>(command, 1), -topSpeedMmPerS, topSpeedMmPerS),
            isStraight ? straight : std::clamp(radius, -widestRadiusMm, widestRadiusMm)};
}

Drive Drive::fromWheels(WheelSpeeds wheels, Dialect dialect)
{
    constexpr double asGoodAsStraightMm = 10'000;
    const double mean = (wheels.rightMmPerS + wheels.leftMmPerS) / 2;
    const double spin = (wheels.rightMmPerS - wheels.leftMmPerS) / 2;
    const double radius = spin == 0 ? asGoodAsStraightMm : wheelBaseMm(dialect) / 2 * mean / spin;
    if (std::abs(radius) >= asGoodAsStraightMm)
        return {int(std::lround(mean))};
    if (std::abs(radius) < 1.5)
        return {int(std::lround(std::abs(spin))), spin > 0 ? 1 : -1};
    return {int(std::lround(mean)), std::clamp(int(std::lround(radius)), -widestRadiusMm, widestRadiusMm)};
}

Bytes Drive::encode() const
{
    Bytes command = roomba::encode(Opcode::Drive);
    appendBigEndian(command, std::int16_t(speedMmPerS));
    appendBigEndian(command, std::int16_t(radiusMm));
    return command;
}

WheelSpeeds Drive::wheels(Dialect dialect) const
{
    const double speed = speedMmPerS;
    if (radiusMm == straight)
        return {speed, speed};
    if (std::abs(radiusMm) == 1)
        return {-speed * radiusMm, speed * radiusMm};
    const double spread = speed * wheelBaseMm(dialect) / 2 / radiusMm;
    const double excess = std::max(1.0, (std::abs(speed) + std::abs(spread)) / topSpeedMmPerS);
    return {(speed - spread) / excess, (speed + spread) / excess};
}

bool Drive::tripsAtCliff() const
{
    constexpr int robotRadiusMm = 170;
    return speedMmPerS > 0 || (speedMmPerS < 0 && std::abs(radiusMm) < robotRadiusMm);
}

std::optional<Bytes> CommandSplitter::push(std::uint8_t byte, Dialect dialect)
{
    m_command.push_back(byte);
    const int fixedBytes = argumentBytesOf(m_command.front(), dialect);
    if (fixedBytes == absent) {
        m_command.clear();
        return std::nullopt;
    }
    const auto countAt = std::size_t(fixedBytes);
    if (m_command.size() <= countAt
        || m_command.size() <= countAt + m_command[countAt] * bytesPerListItem(Opcode(m_command.front())))
        return std::nullopt;
    return std::exchange(m_command, {});
}

} // namespace binnacle::roomba
