#include "core/families/roomba/tracker/tracker.h"

#include "core/base/text.h"
#include "core/families/roomba/tracker/notes.h"
#include "core/world/paced_line.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

constexpr qsizetype keptTextLines = 30;
/// A robot on a cable, with its USB adapter, starts to answer within this time.
constexpr Duration cableLatency = 60ms;
constexpr Duration longestLineDelay = 500ms;

std::vector<double> numbersIn(const QStringList &words)
{
    std::vector<double> numbers;
    for (const QString &word : words) {
        if (const Result<double> number = parseNumber(word, {}, -1e7, 1e7))
            numbers.push_back(*number);
    }
    return numbers;
}

bool clearsMotion(const PacketList &request)
{
    return std::ranges::any_of(packetsIn(request),
                               [](PacketId id) { return id == PacketId::Distance || id == PacketId::Angle; });
}

} // namespace

RoombaTracker::RoombaTracker(const TrackerSettings &settings)
    : m_state{.dialect = settings.dialect, .polling = settings.polling}
    , m_patience(settings.patience)
{
    m_state.odometry.setCalibration(settings.calibration);
}

Summary RoombaTracker::summary(Timestamp now) const
{
    using Contact = Summary::Contact;
    if (!m_state.lastReplyAt) {
        return {Contact::Waiting, Text::tr("Waiting for the robot"),
                Text::tr("Press its Clean or Power button to wake it, and check the baud rate and the model.")};
    }
    if (m_state.isAnswering())
        return {Contact::Answering, titleOf(m_state.mode)};
    if (m_state.isParked && m_state.mode == Mode::On)
        return {Contact::Stale, Text::tr("Interface off"), Text::tr("Choose Passive to read its sensors again.")};
    if (m_state.isParked)
        return {Contact::Stale, Text::tr("Put to sleep"), Text::tr("Choose On, or press Clean or Power, to wake it.")};
    return {Contact::Stale, Text::tr("Silent for %1").arg(formatAge(now - *m_state.lastReplyAt)),
            m_state.dialect == Dialect::Oi ? Text::tr("It may have gone to sleep: press Clean.")
                                           : Text::tr("It may have gone to sleep: press Clean or Power.")};
}

Deadline RoombaTracker::staleAt() const
{
    if (!m_state.isAnswering())
        return std::nullopt;
    const Duration slowestTurn = std::min(m_state.polling.periodOf(PacketId::External), Duration(2s));
    return *m_state.lastReplyAt + std::max<Duration>(1s, 2 * slowestTurn) + wireTime(60, m_state.lineBaud())
        + 3 * m_state.lineDelay;
}

Deadline RoombaTracker::frameDueAt() const
{
    return m_stream.isHoldingFrame() ? Deadline(quietAt()) : std::nullopt;
}

Deadline RoombaTracker::nextDeadline() const
{
    return earliest({m_reply.deadline(), frameDueAt(), m_clues.causeDueAt, staleAt()});
}

void RoombaTracker::onDeadline(Timestamp due, RecordSink &out)
{
    if (isDue(m_reply.deadline(), due))
        finishReply(due, out);
    else if (isDue(frameDueAt(), due))
        takePieces(due, m_stream.flush(), out);
    else if (isDue(m_clues.causeDueAt, due))
        findTripCause(due, out);
    else
        goStale(due, out);
}

void RoombaTracker::onReceived(const Packet &packet, RecordSink &out)
{
    m_lastByteAt = packet.time;
    ByteView rest = packet.bytes;
    if (m_reply.isWaiting()) {
        rest = m_reply.receive(packet.time, rest);
        if (rest.empty())
            return;
        finishReply(packet.time, out);
    }
    takePieces(packet.time, m_stream.receive(rest), out);
}

void RoombaTracker::onSent(const Packet &packet, RecordSink &out)
{
    for (const std::uint8_t byte : packet.bytes) {
        if (const std::optional<Bytes> command = m_splitter.push(byte, m_state.spokenDialect()))
            followCommand(packet.time, *command, out);
    }
}

void RoombaTracker::followCommand(Timestamp time, ByteView command, RecordSink &out)
{
    const auto opcode = Opcode(command[0]);
    // Whatever mode we believe it to be in, a robot that answers is heard.
    if (opcode == Opcode::Sensors || opcode == Opcode::QueryList) {
        // With two requests in flight, or a stream, nothing tells whose bytes are whose.
        const bool isCrossed = m_reply.isWaiting() || m_state.isStreaming;
        if (m_reply.isWaiting())
            dropReply(time, m_reply.finish(), out);
        if (!m_state.isStreaming)
            m_reply.expect(time, idsIn(command), m_state.lineBaud(), replyPatience());
        else if (clearsMotion(idsIn(command)))
            m_state.odometry.noteLoss(time);
        m_wasReplyDropped = m_wasReplyDropped || isCrossed;
    } else if (opcode == Opcode::Stream) {
        m_stream = StreamReader(idsIn(command), m_state.spokenDialect());
        m_state.isStreaming = !m_stream.ids().empty();
    } else if (opcode == Opcode::PauseStream || opcode == Opcode::ShowScript) {
        m_state.isStreaming = opcode == Opcode::PauseStream && command[1] != 0 && !m_stream.ids().empty();
    } else if (followMode(time, command, out)) {
        const bool wereTurning = m_state.outputs.wheels.areTurning();
        noteWheels(time);
        m_state.outputs.follow(command, m_state.spokenDialect());
        if (!wereTurning && m_state.outputs.wheels.areTurning())
            m_clues.stirredAt = time;
        followChore(time, command);
    }
}

void RoombaTracker::finishReply(Timestamp time, RecordSink &out)
{
    const ReplyReader::Reply reply = m_reply.finish();
    // An unknown robot may have any of the buttons.
    const Dialect dialect = m_state.dialect.value_or(Dialect::Oi);
    const std::optional<SensorValues> values = decodeReply(reply.request, reply.bytes, dialect);
    // The external group is as long as the internal one, and a late one would pass for a battery at a quarter volt.
    const bool isLateExternal = m_wasReplyDropped && reply.request == PacketList{PacketId::Internal}
        && decodeReply({PacketId::External}, reply.bytes, dialect);
    m_hearsOldStream = !values && looksLikeStream(reply.bytes);
    if (!values || isLateExternal || !m_state.odometry.isPlausible(*values, reply.askedAt)) {
        dropReply(time, reply, out);
        return;
    }
    m_wasReplyDropped = false;
    const Duration latency = reply.lastByteAt - reply.askedAt - wireTime(reply.bytes.size(), m_state.lineBaud());
    measureDelay(latency);
    accept({*values, time, reply.askedAt}, out);
    if (reply.request.size() == 1)
        count(time, reply.request[0], reply.bytes.size(), latency, out);
}

// The delay rises at once and falls slowly, since a reply that is given up too early is taken for the next one.
void RoombaTracker::measureDelay(Duration latency)
{
    const Duration delay = std::clamp<Duration>(latency - cableLatency, 0s, longestLineDelay);
    m_state.lineDelay = m_state.isAnswering() ? std::max(delay, m_state.lineDelay * 31 / 32) : delay;
}

Duration RoombaTracker::replyPatience() const
{
    // Until the robot answers, the delay is not known, and may be the longest.
    return m_patience + (m_state.isAnswering() ? m_state.lineDelay * 5 / 4 : longestLineDelay);
}

void RoombaTracker::dropReply(Timestamp time, const ReplyReader::Reply &reply, RecordSink &out)
{
    m_wasReplyDropped = true;
    // Looking for a robot, and asking it what it is, go unanswered as a matter of course.
    if (m_state.isAnswering() && m_state.dialect && reply.request.size() == 1 && replySize(reply.request) > 0) {
        RequestStats &stats = m_state.requests[reply.request[0]];
        stats.replyBytes = replySize(reply.request);
        ++stats.dropped;
    }
    if (clearsMotion(reply.request) && m_state.odometry.noteLoss(reply.askedAt)) {
        publishMark(time, MarkKind::LostReading, {}, out);
        publishPose(time, out);
    }
    takeText(time, reply.bytes, out);
}

void RoombaTracker::takePieces(Timestamp time, const std::vector<StreamReader::Piece> &pieces, RecordSink &out)
{
    for (const StreamReader::Piece &piece : pieces) {
        takeText(time, piece.skipped, out);
        m_isFrameBroken = m_isFrameBroken || (m_state.isStreaming && !std::ranges::all_of(piece.skipped, isTextByte));
        if (!piece.frame)
            continue;
        const std::size_t size = frameSize(m_stream.ids());
        // A frame is let through when the next begins. The whole round trip is taken off, to compare with what we sent.
        const Timestamp sampledAt = time - m_state.lineDelay - updatePeriod - wireTime(size, m_state.lineBaud()) / 3;
        if (std::exchange(m_isFrameBroken, false)) {
            ++m_state.requests[streamRequest].dropped;
            if (clearsMotion(m_stream.ids()) && m_state.odometry.noteLoss(sampledAt))
                publishMark(time, MarkKind::LostReading, {}, out);
        }
        m_lastFrameAt = time;
        for (const PacketId id : packetsIn(m_stream.ids())) {
            if (!(*piece.frame)[id])
                m_state.sensors.set(id, std::nullopt);
        }
        accept({*piece.frame, time, sampledAt, true}, out);
        count(time, streamRequest, size, std::nullopt, out);
    }
}

void RoombaTracker::count(Timestamp time, PacketId request, std::size_t bytes, std::optional<Duration> latency,
                          RecordSink &out)
{
    RequestStats &stats = m_state.requests[request];
    stats.replyBytes = bytes;
    stats.rate.add(time);
    ++stats.accepted;
    if (latency) {
        const double latestMs = std::max(0.0, 1000 * toSeconds(*latency));
        stats.latencyMs = std::lerp(stats.latencyMs.value_or(latestMs), latestMs, 0.2);
    }
    if (time - stats.publishedAt < 1s)
        return;
    stats.publishedAt = time;
    Record record{time, "link", {{"rate_hz", stats.rate.perSecond(time)}, {"dropped", stats.dropped}}};
    record.instance = request == streamRequest ? "stream" : std::to_string(int(request));
    if (stats.latencyMs)
        record.fields.emplace_back("latency_ms", *stats.latencyMs);
    publish(std::move(record), out);
}

void RoombaTracker::takeText(Timestamp time, ByteView bytes, RecordSink &out)
{
    for (const std::uint8_t byte : bytes) {
        if (const std::optional<QString> line = m_text.push(byte))
            takeLine(time, *line, out);
    }
}

void RoombaTracker::takeLine(Timestamp time, const QString &line, RecordSink &out)
{
    using Kind = TextMeaning::Kind;
    const TextMeaning meaning = interpretText(line);
    m_state.textLines << line;
    if (m_state.textLines.size() > keptTextLines)
        m_state.textLines.removeFirst();
    publish({time, "text", {{"line", line}}}, out);
    if (!meaning.fields.empty())
        publish({time, "charging", meaning.fields}, out);
    // A charging robot reports every second, which would bury all other events.
    if (meaning.kind != Kind::Charging || time - m_chargingLoggedAt >= 1min)
        out.addEvent({time, Event::Severity::Info, Text::tr("The robot printed: %1").arg(line)});
    if (meaning.kind == Kind::Charging && time - m_chargingLoggedAt >= 1min)
        m_chargingLoggedAt = time;
    if (!meaning.version.isEmpty())
        m_state.firmware = meaning.version;
    if (!m_state.dialect)
        m_state.dialect = meaning.dialect;

    if (meaning.kind == Kind::Sleep || meaning.kind == Kind::Boot
        || (meaning.kind == Kind::Wake && m_state.mode == Mode::Sleep)) {
        m_state.isParked = m_state.isParked && meaning.kind == Kind::Sleep;
        m_clues.commandedAt = time;
        setMode(time, meaning.kind == Kind::Sleep ? Mode::Sleep : Mode::On, false, out);
    }
}

void RoombaTracker::goStale(Timestamp time, RecordSink &out)
{
    m_state.isStale = true;
    m_state.isModeAssumed = true;
    m_state.odometry.interrupt();
    publishMode(time, out);
    out.addEvent({time, Event::Severity::Warning, Text::tr("The robot stopped answering")});
}

void RoombaTracker::onNote(Timestamp time, const Note &note, RecordSink &out)
{
    const QStringList words = toQString(note.text).split(u' ', Qt::SkipEmptyParts);
    const std::vector<double> numbers = numbersIn(words);
    if (note.name == note::truth && numbers.size() >= 5) {
        const SimulatedTruth truth{{{numbers[0], numbers[1]}, numbers[2]}, numbers[3] != 0, numbers[4] != 0};
        if (!std::exchange(m_state.truth, truth))
            m_state.truthAtReset = truth.pose;
    } else if (note.name == note::wake) {
        m_state.isParked = false;
    } else if (note.name == note::model && dialectNames().contains(words.value(0))) {
        m_state.dialect = Dialect(dialectNames().indexOf(words[0]));
        m_state.sensors = {};
        m_state.odometry.forgetSource();
        out.addEvent({time, Event::Severity::Info, Text::tr("Model: %1").arg(titleOf(*m_state.dialect))});
    } else if (note.name == note::baud && numbers.size() == 1 && numbers[0] >= 50) {
        m_state.baud = int(numbers[0]);
    } else if (note.name == note::poll) {
        m_state.polling = m_state.polling.changedBy(words).value_or(m_state.polling);
    } else if (note.name == note::calibrate && numbers.size() == 2) {
        m_state.odometry.setCalibration({numbers[0], numbers[1]});
    } else if (note.name == note::resetPose) {
        m_state.odometry.reset(time);
        m_state.truthAtReset = m_state.truth.value_or(SimulatedTruth()).pose;
        m_lastDirtMark.reset();
        publishPose(time, out);
    } else if (note.name == note::tune) {
        m_state.tune = numbers.empty() ? std::nullopt : std::optional(TunePlace{fromSeconds(numbers[0]), time});
    }
}

void RoombaTracker::onLinkChanged(Timestamp /*time*/, RecordSink & /*out*/)
{
    m_reply = {};
    m_stream = {};
    m_splitter = {};
    m_text = {};
    m_state.odometry.interrupt();
    m_state.tune.reset();
    m_state.isStale = m_state.isModeAssumed = true;
    m_state.isStreaming = m_state.isParked = false;
    if (isLinkOpen())
        m_state.lastReplyAt.reset();
}

} // namespace binnacle::roomba
