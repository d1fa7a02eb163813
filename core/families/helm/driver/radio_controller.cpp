#include "core/families/helm/driver/radio_controller.h"

#include "core/base/text.h"
#include "core/device/api/tracker.h"

namespace binnacle::helm {

namespace {

constexpr Duration probeTimeLimit = 500ms;
// `+++` needs a second of silence before it.
constexpr Duration guardTimeWithMargin = 1100ms;
constexpr Duration textTimeLimit = 1500ms;
constexpr Duration answerTimeLimit = 1s;
constexpr Duration silenceProbeInterval = 5s;
constexpr Duration addressCheckInterval = 1s;
constexpr Duration setUpRetryInterval = 2s;
// With this id, reading or setting AP needs no escaping, so it works in either API mode.
constexpr std::uint8_t atFrameId = 1;

Bytes twoBytes(int value)
{
    return {std::uint8_t(value >> 8), std::uint8_t(value)};
}

bool isSameKind(const Frame &one, const Frame &other)
{
    const auto kindOf = [](const Frame &frame) {
        return std::tuple(frame.type, frame.address16, frame.command, frame.data.empty() ? 0 : frame.data.front());
    };
    return kindOf(one) == kindOf(other);
}

} // namespace

Result<int> parseRadioSetting(const QString &name, const QString &value)
{
    static const std::map<QString, std::pair<int, int>> ranges{
        {u"AP"_s, {1, 2}}, {u"MY"_s, {0, 0xFFFD}}, {u"CH"_s, {0x0B, 0x1A}}, {u"ID"_s, {0, 0xFFFF}}};
    const auto range = ranges.find(name);
    if (range == ranges.end())
        return misuse(Text::tr("Only AP, MY, CH and ID can be set, not \"%1\"").arg(name));
    const auto [lowest, highest] = range->second;
    bool isNumber = false;
    const int number = value.toInt(&isNumber, 16);
    if (!isNumber || number < lowest || number > highest) {
        return misuse(
            Text::tr("%1 must be a hex number from %2 to %3, not \"%4\"")
                .arg(name, QString::number(lowest, 16).toUpper(), QString::number(highest, 16).toUpper(), value));
    }
    return number;
}

RadioController::RadioController(const RadioState &state, const RadioSettings &settings)
    : m_state(state)
    , m_settings(settings)
{
}

void RadioController::start(Timestamp now)
{
    m_isUserWaiting = false;
    m_heldFrames.clear();
    m_isReady = !m_settings.isSetUp;
    m_step = m_isReady ? Step::Done : Step::Resting;
    m_deadline = m_isReady ? std::nullopt : std::optional<Timestamp>(now);
}

void RadioController::update(Outbox &out, bool canPause)
{
    // A radio whose API mode was never saved comes back from a power cut without a word.
    const bool hasFallenSilent =
        m_step == Step::Done && m_state.isSilent(out.now()) && out.now() - m_probedAt > silenceProbeInterval;
    const bool hasRestarted = std::exchange(m_seenRestarts, m_state.restarts) != m_state.restarts;
    if (hasRestarted && m_step == Step::Saving && std::exchange(m_isUserWaiting, false))
        out.reportFailure(Text::tr("The radio restarted before it had written its flash"));
    if ((hasRestarted || hasFallenSilent) && m_settings.isSetUp)
        probe(out);
    else if (isAnswered())
        onAnswer(out);
    else if (isDue(m_deadline, out.now()))
        onTimeout(out, canPause);
}

bool RadioController::isAnswered() const
{
    if (m_step == Step::Resting || m_step == Step::Done)
        return false;
    if (m_step == Step::Saving)
        return m_state.writeAnswers != m_seenWriteAnswers;
    if (m_step == Step::Guarding || !isInCommandMode())
        return m_state.atAnswers >= m_awaitedAnswers;
    return m_state.textOks >= m_awaitedOks;
}

void RadioController::onAnswer(Outbox &out)
{
    switch (m_step) {
    case Step::Probing:
    case Step::Guarding: configure(out); break;
    case Step::LeavingCommandMode:
        if (m_isReady && m_state.hasAnswered)
            out.addEvent({out.now(), Event::Severity::Warning, "helm.radio_set_up_again",
                          Text::trNoop("The radio restarted, and is being set up again")});
        configure(out);
        break;
    case Step::Saving:
        if (m_settings.isSetUp && m_state.setting("MY") != std::uint64_t(m_settings.address))
            configure(out);
        else
            readSettings(out);
        break;
    case Step::EnteringCommandMode:
        sendText(Step::SettingApiByText, "ATAP" + std::to_string(int(m_settings.api)) + '\r', out);
        break;
    case Step::SettingApiByText: sendText(Step::LeavingCommandMode, "ATCN\r", out); break;
    default:
        if (m_step == Step::Configuring)
            reportRefusedSettings(out);
        m_step = Step::Done;
        m_deadline = m_settings.isSetUp ? std::optional<Timestamp>(out.now() + addressCheckInterval) : std::nullopt;
        m_isReady = true;
        answerUser(true, out);
    }
}

void RadioController::onTimeout(Outbox &out, bool canPause)
{
    if (m_step == Step::Resting) {
        probe(out);
    } else if (m_step == Step::Done) {
        checkAddress(out);
    } else if (m_step == Step::Probing && canPause) {
        m_step = Step::Guarding;
        m_deadline = m_lastSentAt + guardTimeWithMargin;
    } else if (m_step == Step::Guarding && canPause) {
        sendText(Step::EnteringCommandMode, std::string(commandModeSequence), out);
    } else {
        begin(Step::Resting, setUpRetryInterval, out);
        if (!m_settings.isSetUp) {
            m_step = Step::Done;
            m_deadline.reset();
        }
        m_isReady = true;
        answerUser(false, out);
    }
}

void RadioController::begin(Step step, Duration timeLimit, Outbox &out)
{
    m_step = step;
    m_deadline = out.now() + timeLimit;
    m_awaitedAnswers = m_state.atAnswers;
    for (const Frame &frame : std::exchange(m_heldFrames, {}))
        send(frame, out);
}

// Broadcasts get no answer, so without this a radio could lose its settings unnoticed while it pairs or idles.
void RadioController::checkAddress(Outbox &out)
{
    m_deadline = out.now() + addressCheckInterval;
    if (!m_state.owesAnswerSince && out.now() - m_state.answeredAt >= addressCheckInterval)
        send({.type = FrameType::AtCommand, .id = addressCheckFrameId, .command = "MY"}, out);
}

void RadioController::readSettings(Outbox &out)
{
    begin(Step::Asking, answerTimeLimit, out);
    for (const std::string_view name : shownSettings)
        ask(name, {}, out);
}

void RadioController::reportRefusedSettings(Outbox &out)
{
    const auto report = [&](const std::string &name, const QString &title, std::optional<int> wanted) {
        const auto refusal = m_state.refusedSettings.find(name);
        if (!wanted || refusal == m_state.refusedSettings.end())
            return wanted;
        const std::optional<std::uint64_t> kept = m_state.setting(name);
        const Event refused{out.now(),
                            Event::Severity::Fault,
                            "helm.radio_refused",
                            Text::trNoop("The radio refused %1 %2 (%3), and keeps %4"),
                            {title, QString::number(*wanted, 16).toUpper(), atStatusText(refusal->second),
                             kept ? QString::number(*kept, 16).toUpper() : Text::tr("its own")}};
        if (!m_isUserWaiting)
            out.addEvent(refused);
        return kept ? std::optional(int(*kept)) : std::nullopt;
    };
    report("AP", Text::tr("API mode"), int(m_settings.api));
    report("MY", Text::tr("address"), int(m_settings.address));
    // A refused value is given up, since it would make every later `radio set` fail.
    m_settings.channel = report("CH", Text::tr("channel"), m_settings.channel);
    m_settings.panId = report("ID", Text::tr("PAN id"), m_settings.panId);
}

void RadioController::probe(Outbox &out)
{
    m_probedAt = out.now();
    begin(Step::Probing, probeTimeLimit, out);
    ask("AP", {}, out);
}

void RadioController::configure(Outbox &out)
{
    begin(Step::Configuring, answerTimeLimit, out);
    if (m_state.setting("AP") != std::uint64_t(m_settings.api))
        ask("AP", {std::uint8_t(m_settings.api)}, out);
    ask("MY", twoBytes(int(m_settings.address)), out);
    ask("AO", {2}, out);
    if (m_settings.channel)
        ask("CH", {std::uint8_t(*m_settings.channel)}, out);
    if (m_settings.panId)
        ask("ID", twoBytes(*m_settings.panId), out);
    for (const std::string_view name : shownSettings)
        ask(name, {}, out);
}

void RadioController::ask(std::string_view name, Bytes value, Outbox &out)
{
    ++m_awaitedAnswers;
    send({.type = FrameType::AtCommand, .id = atFrameId, .command = std::string(name), .data = std::move(value)}, out);
}

void RadioController::sendText(Step step, const std::string &text, Outbox &out)
{
    begin(step, textTimeLimit, out);
    m_awaitedOks = m_state.textOks + 1;
    out.send(asBytes(text));
}

Result<> RadioController::perform(Action action, const QString &name, const QString &hexValue, Outbox &out)
{
    if (m_step != Step::Done)
        return fail(m_state.hasAnswered ? Text::tr("The radio is still being set up")
                                        : Text::tr("The radio has not answered"));
    if (action == Action::Set) {
        if (const Result<> accepted = set(name, hexValue, out); !accepted)
            return accepted;
    } else if (action == Action::Save) {
        m_seenWriteAnswers = m_state.writeAnswers;
        ask("WR", {}, out);
        begin(Step::Saving, answerTimeLimit, out);
    } else {
        readSettings(out);
    }
    m_isUserWaiting = true;
    m_seenRefusals = m_state.atRefusals;
    return {};
}

Result<> RadioController::set(const QString &name, const QString &value, Outbox &out)
{
    const Result<int> parsed = parseRadioSetting(name, value);
    if (!parsed)
        return errorOf(parsed);
    const int number = *parsed;
    if (name == u"AP") {
        m_settings.api = ApiMode(number);
        out.note(Note::join(apiNote, QString::number(number)));
    } else if (name == u"MY") {
        m_settings.address = RadioAddress(number);
    } else {
        (name == u"CH" ? m_settings.channel : m_settings.panId) = number;
    }
    configure(out);
    return {};
}

void RadioController::answerUser(bool wasAnswered, Outbox &out)
{
    if (!std::exchange(m_isUserWaiting, false))
        return;
    if (!wasAnswered || m_state.atRefusals != m_seenRefusals) {
        out.reportFailure(wasAnswered ? m_state.lastRefusal : Text::tr("The radio has not answered"));
        return;
    }
    QStringList values;
    for (const auto &[name, value] : m_state.settings)
        values << toQString(name) + u'=' + QString::number(value, 16).toUpper();
    out.say(values.join(u' '));
}

void RadioController::changeAddress(RadioAddress address, Outbox &out)
{
    if (std::exchange(m_settings.address, address) != address && m_settings.isSetUp && !isInCommandMode()
        && m_step != Step::Saving)
        configure(out);
}

void RadioController::borrowAddress(RadioAddress address, Outbox &out)
{
    send({.type = FrameType::AtCommand, .command = "MY", .data = twoBytes(int(address))}, out);
}

void RadioController::transmit(RadioAddress to, ByteView payload, Outbox &out)
{
    Frame frame{.type = FrameType::Send16, .address16 = to, .data = toBytes(payload)};
    if (to != RadioAddress::Broadcast)
        frame.id = m_lastSendId = m_lastSendId % 255 + 1;
    send(frame, out);
}

void RadioController::send(const Frame &frame, Outbox &out)
{
    // In command mode a frame would be read as text, and before it would spoil the silence.
    if (isInCommandMode())
        return;
    // Digi's manual allows no byte between WR and its answer.
    if (m_step == Step::Saving) {
        std::erase_if(m_heldFrames, [&frame](const Frame &held) { return isSameKind(held, frame); });
        m_heldFrames.push_back(frame);
        return;
    }
    m_lastSentAt = out.now();
    out.send(frame.encode(m_settings.api));
}

} // namespace binnacle::helm
