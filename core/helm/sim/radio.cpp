#include "core/helm/sim/radio.h"

#include "core/base/text.h"
#include "core/helm/game/pond_view.h"

namespace binnacle::helm {

namespace {

constexpr Duration guardTime = 1s;
constexpr Duration commandModeIdleLimit = 10s;
constexpr std::size_t longestTextLine = 32;

enum AtStatus : std::uint8_t { AtOk, AtError, AtUnknown, AtBadValue };

struct Register {
    std::uint64_t factory;
    int size;
    /// Both 0 where it can only be read.
    std::uint64_t lowest = 0;
    std::uint64_t highest = 0;
};

const std::map<std::string, Register> &registers()
{
    static const std::map<std::string, Register> all{
        {"AP", {0, 1, 0, 2}},          {"BD", {3, 1, 0, 7}},           {"MY", {0, 2, 0, 0xFFFF}},
        {"CH", {0x0C, 1, 0x0B, 0x1A}}, {"ID", {0x3332, 2, 0, 0xFFFF}}, {"MM", {0, 1, 0, 3}},
        {"SH", {0x0013A200, 4}},       {"SL", {0x40000001, 4}},        {"VR", {simulatedFirmware, 4}},
    };
    return all;
}

} // namespace

SimulatedRadio::SimulatedRadio(int api, RadioAddress address)
{
    for (const auto &[name, spec] : registers())
        m_flash[name] = spec.factory;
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
        if (frame->type != FrameType::AtCommand && frame->type != FrameType::AtQueued) {
            handle(*frame);
            continue;
        }
        const auto value = frame->data.empty() ? std::nullopt : std::optional(toNumber(frame->data));
        Frame answer = runAtCommand(frame->command, value, frame->type == FrameType::AtQueued);
        answer.id = frame->id;
        if (frame->id != 0)
            emitFrame(answer);
    }
}

Frame SimulatedRadio::runAtCommand(const std::string &name, std::optional<std::uint64_t> value, bool isQueued)
{
    Frame answer{.type = FrameType::AtAnswer, .command = name};
    const auto found = registers().find(name);
    if (name == "WR") {
        m_flash = m_queued;
        ++m_flashWrites;
    } else if (name == "AC" || name == "CN") {
        isQueued = false;
    } else if (found == registers().end()) {
        answer.status = AtUnknown;
    } else if (const Register &spec = found->second; !value) {
        appendBigEndian(answer.data, m_queued.at(name));
        answer.data.erase(answer.data.begin(), answer.data.end() - spec.size);
    } else if (spec.highest == 0 || *value < spec.lowest || *value > spec.highest) {
        answer.status = spec.highest == 0 ? AtError : AtBadValue;
    } else {
        m_queued[name] = *value;
    }
    if (!isQueued)
        applyQueued();
    return answer;
}

void SimulatedRadio::runTextLine(const std::string &line)
{
    const QString text = toQString(line).toUpper().remove(u' ').trimmed();
    const std::string name = text.mid(2, 2).toStdString();
    bool isValid = true;
    const auto value =
        text.size() > 4 ? std::optional<std::uint64_t>(text.mid(4).toULongLong(&isValid, 16)) : std::nullopt;
    std::string reply = "ERROR";
    if (text == u"AT") {
        reply = "OK";
    } else if (text.startsWith(u"AT") && isValid) {
        if (const Frame answer = runAtCommand(name, value, true); answer.status == AtOk)
            reply = answer.data.empty() ? "OK" : QString::number(toNumber(answer.data), 16).toUpper().toStdString();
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
