#include "core/families/helm/sim/radio.h"

#include "core/base/text.h"
#include "core/families/helm/protocol/pond_view.h"

namespace binnacle::helm {

namespace {

constexpr Duration guardTime = 1s;
constexpr Duration commandModeIdleLimit = 10s;
constexpr std::size_t longestTextLine = 32;
constexpr std::size_t longestNodeIdentifier = 20;
constexpr Duration neighbourProbeInterval = 400ms;
constexpr Duration slowFlashTime = 300ms;
constexpr std::uint64_t proHardwareVersion = 0x1844;

enum AtStatus : std::uint8_t { AtOk, AtError, AtUnknown, AtBadValue };

struct Register {
    std::uint64_t factory;
    int size;
    /// Both limits are 0 for a setting that can only be read.
    std::uint64_t lowest = 0;
    std::uint64_t highest = 0;
};

const std::map<std::string, Register> &registers()
{
    static const std::map<std::string, Register> all{
        {"AP", {0, 1, 0, 2}},           {"BD", {3, 1, 0, 7}}, {"MY", {0, 2, 0, 0xFFFF}}, {"CH", {0x0C, 1, 0x0B, 0x1A}},
        {"ID", {0x3332, 2, 0, 0xFFFF}}, {"MM", {0, 1, 0, 3}}, {"SH", {0x0013A200, 4}},   {"SL", {0x40000001, 4}},
        {"VR", {simulatedFirmware, 4}}, {"HV", {0x1744, 2}},  {"CE", {0, 1, 0, 1}},      {"SM", {0, 1, 0, 6}},
    };
    return all;
}

} // namespace

SimulatedRadio::SimulatedRadio(int api, RadioAddress address, std::uint32_t serialLow, RadioFaults faults)
    : m_faults(faults)
{
    for (const auto &[name, spec] : registers())
        m_flash[name] = spec.factory;
    if (faults.isPro)
        m_flash["HV"] = proHardwareVersion;
    m_flash["SL"] = serialLow;
    m_flash["AP"] = api;
    m_flash["MY"] = std::uint64_t(address);
    m_queued = m_flash;
    applyQueued();
}

bool SimulatedRadio::isOnGameChannel() const
{
    return m_settings.at("CH") == registers().at("CH").factory && m_settings.at("ID") == registers().at("ID").factory;
}

void SimulatedRadio::restart()
{
    m_queued = m_flash;
    applyQueued();
    m_nodeIdentifier = m_savedNodeIdentifier;
    m_writeAnswer.reset();
    m_isInCommandMode = false;
    emitFrame({FrameType::ModemStatus});
}

void SimulatedRadio::applyQueued()
{
    m_settings = m_queued;
    m_reader.setMode(m_settings.at("AP") == 2 ? ApiMode::Escaped : ApiMode::Plain);
}

void SimulatedRadio::receive(Timestamp now, ByteView bytes, const FrameHandler &handle)
{
    for (const std::uint8_t byte : bytes) {
        if (m_writeAnswer)
            return;
        const bool followsSilence = !m_lastByteAt || now - *m_lastByteAt >= guardTime;
        m_lastByteAt = now;
        m_plusCount = byte == '+' && (m_plusCount > 0 || followsSilence) ? m_plusCount + 1 : 0;
        if (m_isInCommandMode && byte == '\r')
            runTextLine(std::exchange(m_line, {}));
        else if (m_isInCommandMode && m_line.size() < longestTextLine)
            m_line += char(byte);
        else if (!m_isInCommandMode && isApi())
            takeFrames(m_reader.read(now, {&byte, 1}), handle);
    }
}

void SimulatedRadio::advance(Timestamp now, const FrameHandler &handle)
{
    if (m_writeAnswer && now >= m_writeAnswer->first)
        emitFrame(std::exchange(m_writeAnswer, std::nullopt)->second);
    if (m_faults.hasFactoryNeighbour && !isApi() && !m_isInCommandMode && now >= m_neighbourProbesAt) {
        m_neighbourProbesAt = now + neighbourProbeInterval;
        append(m_output, Frame{.type = FrameType::AtCommand, .id = 1, .command = "AP"}.encode(ApiMode::Plain));
    }
    if (isDue(m_reader.deadline(), now))
        takeFrames(m_reader.expire(), handle);
    if (m_plusCount == 3 && now - *m_lastByteAt >= guardTime) {
        m_plusCount = 0;
        m_isInCommandMode = true;
        m_line.clear();
        append(m_output, asBytes("OK\r"));
    } else if (m_isInCommandMode && now - *m_lastByteAt >= commandModeIdleLimit) {
        m_isInCommandMode = false;
        applyQueued();
    }
}

void SimulatedRadio::takeFrames(const std::vector<Bytes> &frames, const FrameHandler &handle)
{
    for (const Bytes &frameData : frames) {
        const std::optional<Frame> frame = Frame::parse(frameData);
        if (!frame)
            continue;
        if (frame->type == FrameType::AtCommand || frame->type == FrameType::AtQueued)
            takeAtCommand(*frame);
        else if (frame->peer() == RadioAddress::Broadcast && std::exchange(m_faults.resetsInPairing, false))
            restart();
        else
            handle(*frame);
    }
}

void SimulatedRadio::takeAtCommand(const Frame &command)
{
    Frame answer = runAtCommand(command.command, command.data, command.type == FrameType::AtQueued);
    answer.id = command.id;
    if (command.id == 0)
        return;
    if (command.command == "WR" && m_faults.hasSlowFlash)
        m_writeAnswer.emplace(*m_lastByteAt + slowFlashTime, answer);
    else
        emitFrame(answer);
}

bool SimulatedRadio::isAddressedBy(const Frame &command) const
{
    if (command.peer() == RadioAddress::None)
        return command.address64 == serialNumber();
    return command.peer() == RadioAddress::Broadcast || command.peer() == address();
}

Frame SimulatedRadio::answerRemoteCommand(const Frame &command)
{
    const bool isAllowed = command.command == "NI" || (command.data.empty() && command.command != "WR");
    Frame answer = isAllowed ? runAtCommand(command.command, command.data, true)
                             : Frame{.status = AtError, .command = command.command};
    answer.type = FrameType::RemoteAtAnswer;
    answer.id = command.id;
    answer.address16 = address();
    answer.address64 = serialNumber();
    return answer;
}

Frame SimulatedRadio::runAtCommand(const std::string &name, ByteView value, bool isQueued)
{
    Frame answer{.type = FrameType::AtAnswer, .command = name};
    const auto found = registers().find(name);
    if (name == "WR") {
        m_flash = m_queued;
        m_savedNodeIdentifier = m_nodeIdentifier;
        ++m_flashWrites;
    } else if (name == "AC" || name == "CN") {
        isQueued = false;
    } else if (name == "NI") {
        if (value.empty())
            answer.data = toBytes(asBytes(m_nodeIdentifier));
        else if (value.size() > longestNodeIdentifier)
            answer.status = AtBadValue;
        else
            m_nodeIdentifier = asText(value);
    } else if (found == registers().end()) {
        answer.status = AtUnknown;
    } else if (value.empty()) {
        appendBigEndian(answer.data, m_queued.at(name));
        answer.data.erase(answer.data.begin(), answer.data.end() - found->second.size);
    } else {
        answer.status = setRegister(name, toNumber(value));
    }
    if (!isQueued)
        applyQueued();
    return answer;
}

std::uint8_t SimulatedRadio::setRegister(const std::string &name, std::uint64_t value)
{
    constexpr Register proChannel{0x0C, 1, 0x0C, 0x17};
    const Register spec = name == "CH" && m_faults.isPro ? proChannel : registers().at(name);
    if (spec.highest == 0)
        return AtError;
    if (value < spec.lowest || value > spec.highest)
        return AtBadValue;
    m_queued[name] = value;
    return AtOk;
}

void SimulatedRadio::runTextLine(const std::string &line)
{
    const QString text = toQString(line).toUpper().remove(u' ').trimmed();
    const std::string name = text.mid(2, 2).toStdString();
    const bool isText = name == "NI";
    bool isValid = true;
    Bytes value;
    if (text.size() > 4 && isText)
        value = toBytes(viewOf(QByteArray::fromStdString(line.substr(line.find_first_of("Ii") + 1)).trimmed()));
    else if (text.size() > 4)
        appendBigEndian(value, std::uint64_t(text.mid(4).toULongLong(&isValid, 16)));
    std::string reply = "ERROR";
    if (text == u"AT") {
        reply = "OK";
    } else if (text.startsWith(u"AT") && isValid) {
        if (const Frame answer = runAtCommand(name, value, true); answer.data.empty())
            reply = answer.status == AtOk ? "OK" : "ERROR";
        else if (isText)
            reply = asText(answer.data);
        else
            reply = QString::number(toNumber(answer.data), 16).toUpper().toStdString();
        m_isInCommandMode = name != "CN";
    }
    append(m_output, asBytes(reply + '\r'));
}

void SimulatedRadio::emitFrame(const Frame &frame)
{
    if (isApi() && !m_isInCommandMode)
        append(m_output, frame.encode(m_reader.mode()));
}

} // namespace binnacle::helm
