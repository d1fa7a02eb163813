#include "core/families/roomba/protocol/opcodes.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace binnacle::roomba {

namespace {

constexpr int absent = -1;

struct OpcodeSpec {
    Opcode opcode;
    /// Each model has its own count. For a command that carries a list, it covers the bytes up to and including the
    /// list's length.
    std::array<int, 3> argumentBytes;
    /// This is the lowest mode in which the command is obeyed. SCI is stricter about some; see `sciObeys()`.
    Mode needs;
    std::optional<Mode> leadsTo;
};

constexpr auto opcodeSpecs = std::to_array<OpcodeSpec>({
    {Opcode::Sensors, {1, 1, 1}, Mode::Passive},
    {Opcode::Reset, {absent, absent, 0}, Mode::On, Mode::On},
    {Opcode::Start, {0, 0, 0}, Mode::On, Mode::Passive},
    {Opcode::Baud, {1, 1, 1}, Mode::Passive},
    {Opcode::Control, {0, 0, 0}, Mode::Passive, Mode::Safe},
    {Opcode::Safe, {0, 0, 0}, Mode::Passive, Mode::Safe},
    {Opcode::Full, {0, 0, 0}, Mode::Passive, Mode::Full},
    {Opcode::Power, {0, absent, 0}, Mode::Passive, Mode::Sleep},
    {Opcode::Spot, {0, 0, 0}, Mode::Passive, Mode::Passive},
    {Opcode::Clean, {0, 0, 0}, Mode::Passive, Mode::Passive},
    {Opcode::Max, {0, 1, 0}, Mode::Passive, Mode::Passive},
    {Opcode::Drive, {4, 4, 4}, Mode::Safe},
    {Opcode::Motors, {1, 1, 1}, Mode::Safe},
    {Opcode::Leds, {3, 3, 3}, Mode::Safe},
    {Opcode::StoreSong, {2, 2, 2}, Mode::Passive},
    {Opcode::Play, {1, 1, 1}, Mode::Safe},
    {Opcode::Dock, {0, 0, 0}, Mode::Passive, Mode::Passive},
    {Opcode::MotorPwm, {absent, 3, 3}, Mode::Safe},
    {Opcode::DriveDirect, {absent, 4, 4}, Mode::Safe},
    {Opcode::DrivePwm, {absent, absent, 4}, Mode::Safe},
    {Opcode::DigitalOutputs, {absent, 1, absent}, Mode::Safe},
    {Opcode::Stream, {absent, 1, 1}, Mode::Passive},
    {Opcode::QueryList, {absent, 1, 1}, Mode::Passive},
    {Opcode::PauseStream, {absent, 1, 1}, Mode::Passive},
    {Opcode::SendInfrared, {absent, 1, absent}, Mode::Safe},
    {Opcode::Script, {absent, 1, absent}, Mode::Passive},
    {Opcode::RunScript, {absent, 0, absent}, Mode::Passive},
    {Opcode::ShowScript, {absent, 0, absent}, Mode::Passive},
    {Opcode::WaitTime, {absent, 1, absent}, Mode::Passive},
    {Opcode::WaitDistance, {absent, 2, absent}, Mode::Passive},
    {Opcode::WaitAngle, {absent, 2, absent}, Mode::Passive},
    {Opcode::WaitEvent, {absent, 1, absent}, Mode::Passive},
    {Opcode::ScheduleLeds, {absent, absent, 2}, Mode::Safe},
    {Opcode::DigitSegments, {absent, absent, 4}, Mode::Safe},
    {Opcode::DigitText, {absent, absent, 4}, Mode::Safe},
    {Opcode::PressButtons, {absent, absent, 1}, Mode::Passive},
    {Opcode::Schedule, {absent, absent, 15}, Mode::Passive},
    {Opcode::SetClock, {absent, absent, 3}, Mode::Passive},
    {Opcode::StopInterface, {absent, absent, 0}, Mode::Passive, Mode::On},
});

const OpcodeSpec *specOf(Opcode opcode, Model model)
{
    const auto *spec = std::ranges::find(opcodeSpecs, opcode, &OpcodeSpec::opcode);
    return spec == opcodeSpecs.end() || spec->argumentBytes[std::size_t(model)] == absent ? nullptr : spec;
}

std::size_t bytesPerListItem(Opcode opcode)
{
    if (opcode == Opcode::StoreSong)
        return 2;
    return opcode == Opcode::Stream || opcode == Opcode::QueryList || opcode == Opcode::Script ? 1 : 0;
}

bool sciObeys(Opcode opcode, Mode mode)
{
    switch (opcode) {
    case Opcode::Control: return mode == Mode::Passive;
    case Opcode::Safe: return mode == Mode::Full;
    case Opcode::Full: return mode == Mode::Safe;
    case Opcode::Power:
    case Opcode::Spot:
    case Opcode::Clean:
    case Opcode::Max: return isHostDriven(mode);
    default: return true;
    }
}

std::optional<Mode> goalOf(const OpcodeSpec &spec, Model model)
{
    if (model == Model::Sci && spec.opcode == Opcode::Baud)
        return Mode::Passive;
    if (model == Model::Sci && spec.opcode == Opcode::Dock)
        return std::nullopt;
    return spec.leadsTo;
}

} // namespace

QStringList modelTitles()
{
    return {Text::tr("Roomba 400 or Discovery"), u"Create 1"_s, Text::tr("Create 2, or Roomba 500 to 800")};
}

QStringList modelNames()
{
    return {u"sci"_s, u"create1"_s, u"oi"_s};
}

QStringList modeNames()
{
    return {u"sleep"_s, u"on"_s, u"passive"_s, u"safe"_s, u"full"_s};
}

QString nameOf(Model model)
{
    return modelNames().at(int(model));
}

QString nameOf(Mode mode)
{
    return modeNames().at(int(mode));
}

QString titleOf(Model model)
{
    return QStringList{Text::tr("Roomba SCI"), Text::tr("Create 1"), Text::tr("Roomba OI")}.at(int(model));
}

QString titleOf(Mode mode)
{
    return QStringList{Text::tr("Sleep"), Text::tr("On"), Text::tr("Passive"), Text::tr("Safe"), Text::tr("Full")}.at(
        int(mode));
}

int defaultBaud(Model model)
{
    return model == Model::Oi ? 115200 : 57600;
}

double wheelBaseMm(Model model)
{
    return model == Model::Oi ? 235 : 258;
}

std::optional<Mode> modeAfter(Model model, Mode mode, Opcode opcode)
{
    const OpcodeSpec *spec = specOf(opcode, model);
    if (!spec || mode < spec->needs || (model == Model::Sci && !sciObeys(opcode, mode)))
        return std::nullopt;
    return goalOf(*spec, model).value_or(mode);
}

bool setsMode(Model model, Opcode opcode)
{
    const OpcodeSpec *spec = specOf(opcode, model);
    return spec && goalOf(*spec, model);
}

Bytes encode(Opcode opcode, std::initializer_list<std::uint8_t> arguments)
{
    Bytes command{std::uint8_t(opcode)};
    command.insert(command.end(), arguments);
    return command;
}

std::optional<Bytes> CommandSplitter::push(std::uint8_t byte, Model model)
{
    m_command.push_back(byte);
    const OpcodeSpec *spec = specOf(Opcode(m_command.front()), model);
    if (!spec) {
        m_command.clear();
        return std::nullopt;
    }
    const auto countAt = std::size_t(spec->argumentBytes[std::size_t(model)]);
    if (m_command.size() <= countAt
        || m_command.size() <= countAt + m_command[countAt] * bytesPerListItem(spec->opcode))
        return std::nullopt;
    return std::exchange(m_command, {});
}

} // namespace binnacle::roomba
