#include "core/families/roomba/tracker/tracker.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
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

// Until then a reading may still show the mode from before a command. Frames can queue up on the way to us.
constexpr Duration polledSettling = 40ms;
constexpr Duration streamedSettling = 180ms;
constexpr Duration modeReadingLife = 1500ms;
constexpr Duration causeSearchTime = 700ms;
constexpr std::uint8_t abortDemo = 255;

constexpr double batteryRecoveredShare = 0.25;
constexpr double dirtMarkSpacing = 0.08;
constexpr Duration currentSmoothing = 3s;
constexpr Duration idlePosePeriod = 190ms;
constexpr Duration activityOverAfter = 10s;
constexpr Duration wheelsDoubtedAfter = 1500ms;
// Slower wheels may rightly read as standing.
constexpr double plainlyTurningMmPerS = 30;

/// Returns the middle of the sensors that are set, on the robot's rim.
world::Vec2 placeOfHit(const SensorValues &values, std::initializer_list<std::pair<Flag, double>> bearingsDeg)
{
    world::Vec2 sum;
    for (const auto &[flag, bearing] : bearingsDeg) {
        if (values.isSet(flag))
            sum = sum + world::Vec2::along(world::toRadians(bearing));
    }
    return world::Vec2::along(sum.angle()) * (robotRadiusMm / 1000);
}

} // namespace

RoombaTracker::RoombaTracker(const TrackerSettings &settings)
    : m_state{.model = settings.model, .polling = settings.polling}
    , m_patience(settings.patience)
{
    m_state.odometry.setCalibration(settings.calibration);
}

Summary RoombaTracker::summary(Timestamp now) const
{
    using Contact = Summary::Contact;
    if (!m_state.lastReplyAt) {
        return {Contact::Waiting, Text::tr("Waiting for the robot"),
                Text::tr("Press Clean on the robot itself to wake it, and check the baud rate and the model.")};
    }
    if (m_state.isAnswering() && m_state.dropsReplies(now))
        return {Contact::Troubled, Text::tr("Replies are missing"),
                Text::tr("Check the model in the Link panel, and the cable.")};
    if (m_state.isAnswering())
        return {Contact::Answering, titleOf(m_state.mode)};
    if (m_state.isParked && m_state.mode == Mode::On)
        return {Contact::Stale, Text::tr("Interface off"), Text::tr("Choose Passive to read its sensors again.")};
    if (m_state.isParked)
        return {Contact::Stale, Text::tr("Put to sleep"), Text::tr("Choose Passive or Safe to wake it.")};
    return {Contact::Stale, Text::tr("Silent for %1").arg(formatAge(now - *m_state.lastReplyAt)),
            Text::tr("It may have gone to sleep. Press Clean on the robot itself.")};
}

std::optional<Timestamp> RoombaTracker::staleAt() const
{
    if (!m_state.isAnswering())
        return std::nullopt;
    const Duration slowestTurn = std::min(m_state.polling.periodOf(PacketId::External), Duration(2s));
    return *m_state.lastReplyAt + std::max<Duration>(1s, 2 * slowestTurn) + wireTime(60, m_state.lineBaud())
        + 3 * m_state.lineDelay;
}

std::optional<Timestamp> RoombaTracker::frameDueAt() const
{
    return m_stream.isHoldingFrame() ? std::optional<Timestamp>(quietAt()) : std::nullopt;
}

std::optional<Timestamp> RoombaTracker::nextDeadline() const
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
        if (const std::optional<Bytes> command = m_splitter.push(byte, m_state.assumedModel()))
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
        m_stream = StreamReader(idsIn(command), m_state.assumedModel());
        m_state.isStreaming = !m_stream.ids().empty();
    } else if (opcode == Opcode::PauseStream || opcode == Opcode::ShowScript) {
        m_state.isStreaming = opcode == Opcode::PauseStream && command[1] != 0 && !m_stream.ids().empty();
    } else if (followMode(time, command, out)) {
        const bool wereTurning = m_state.outputs.wheels.areTurning();
        noteWheels(time);
        m_state.outputs.follow(command, m_state.assumedModel());
        if (!wereTurning && m_state.outputs.wheels.areTurning())
            m_clues.stirredAt = time;
        followActivity(time, command);
    }
}

void RoombaTracker::finishReply(Timestamp time, RecordSink &out)
{
    const ReplyReader::Reply reply = m_reply.finish();
    // An unknown robot may have any of the buttons.
    const Model model = m_state.model.value_or(Model::Oi);
    const std::optional<SensorValues> values = decodeReply(reply.request, reply.bytes, model);
    // The external group is as long as the internal one, and a late one would pass for a battery at a quarter volt.
    const bool isLateExternal = m_wasReplyDropped && reply.request == PacketList{PacketId::Internal}
        && decodeReply({PacketId::External}, reply.bytes, model);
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
    if (m_state.isAnswering() && m_state.model && reply.request.size() == 1 && replySize(reply.request) > 0) {
        RequestStats &stats = m_state.requests[reply.request[0]];
        stats.replyBytes = replySize(reply.request);
        ++stats.dropped;
        ++stats.droppedInARow;
        stats.droppedAt = time;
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
    stats.droppedInARow = 0;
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
    // The order matters. A shared QList that is appended to first never takes back the room at its front.
    if (m_state.textLines.size() == keptTextLines)
        m_state.textLines.removeFirst();
    m_state.textLines << line;
    publish({time, "text", {{"line", line}}}, out);
    if (!meaning.fields.empty())
        publish({time, "charging", meaning.fields}, out);
    // A charging robot reports every second, which would bury all other events.
    if (meaning.kind != Kind::Charging || time - m_chargingLoggedAt >= 1min)
        out.addEvent({time, Event::Severity::Info, "roomba.printed", Text::trNoop("The robot printed: %1"), {line}});
    if (meaning.kind == Kind::Charging && time - m_chargingLoggedAt >= 1min)
        m_chargingLoggedAt = time;
    if (!meaning.version.isEmpty())
        m_state.firmware = meaning.version;
    if (!m_state.model)
        m_state.model = meaning.model;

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
    out.addEvent({time, Event::Severity::Warning, "roomba.silent", Text::trNoop("The robot stopped answering")});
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
    } else if (note.name == note::model && modelNames().contains(words.value(0))) {
        m_state.model = Model(modelNames().indexOf(words[0]));
        m_state.sensors = {};
        m_state.odometry.forgetSource();
        out.addEvent(
            {time, Event::Severity::Info, "roomba.model", Text::trNoop("Model: %1"), {titleOf(*m_state.model)}});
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

bool RoombaTracker::followMode(Timestamp time, ByteView command, RecordSink &out)
{
    const auto opcode = Opcode(command[0]);
    const Model model = m_state.assumedModel();
    const std::optional<Mode> after = modeAfter(model, m_state.mode, opcode);
    // A robot that we take to be asleep may be awake after all, and then it obeys Start.
    if (opcode == Opcode::Start || (after && setsMode(model, opcode))) {
        m_clues.commandedAt = time;
        m_clues.wasStartLast = opcode == Opcode::Start;
        m_clues.isTripUnconfirmed = false;
    }
    if (!after || !setsMode(model, opcode))
        return after.has_value();

    m_state.isParked = opcode == Opcode::Power || opcode == Opcode::StopInterface;
    m_state.isModeInDoubt = false;
    setMode(time, *after, true, out);
    // On SCI nothing would ever show that Safe did not hold, and the commands that follow depend on it.
    if (model == Model::Sci && m_state.isAnswering())
        inferTrip(time, safetyTrip(m_state.sensors, false), out);
    return true;
}

void RoombaTracker::followActivity(Timestamp time, ByteView command)
{
    const auto opcode = Opcode(command[0]);
    const bool isSci = m_state.assumedModel() == Model::Sci;
    if (opcode == Opcode::Max && command.size() > 1 && command[1] == abortDemo)
        m_state.activity = Activity::None;
    else if (opcode == Opcode::Spot || opcode == Opcode::Clean || opcode == Opcode::Max)
        m_state.activity = m_state.lastActivity = Activity::Cleaning;
    else if (opcode == Opcode::Dock && (!isSci || m_state.activity != Activity::None))
        m_state.activity = m_state.lastActivity = Activity::Docking;
    else
        return;
    m_state.trip.reset();
    m_clues.stirredAt = time;
}

void RoombaTracker::noteWheels(Timestamp time)
{
    if (m_state.outputs.wheels.areTurning())
        m_clues.drivenAt = time;
    if (m_state.outputs.wheels.tripAtCliff(m_state.assumedModel()))
        m_clues.exposedAt = time;
}

void RoombaTracker::judgeMode(const Reading &reading, RecordSink &out)
{
    const Timestamp time = reading.time;
    const bool isSettled =
        reading.sampledAt >= m_clues.commandedAt + (reading.isStreamed ? streamedSettling : polledSettling);
    // What was on its way when the robot was switched off does not bring it back.
    if (!isSettled && m_state.mode < Mode::Passive && m_state.lastReplyAt && !m_clues.wasStartLast)
        return;
    const bool wasAnswering = m_state.isAnswering();
    m_state.lastReplyAt = time;
    m_state.hasEverAnswered = true;
    m_state.answeredBaud = m_state.baud;
    m_state.isStale = m_state.isParked = false;
    if (!wasAnswering)
        setMode(time, std::max(m_state.mode, Mode::Passive), true, out);

    // The wheels may have been stopped since the robot saw the cliff, so look back to the reading before.
    const bool wasExposed = m_clues.exposedAt > m_clues.cliffsSampledAt;
    if (reading.values[PacketId::CliffLeft])
        m_clues.cliffsSampledAt = reading.sampledAt;
    if (m_clues.causeDueAt)
        findTripCause(time, out);
    if (!isSettled)
        return;
    if (const std::optional<int> raw = reading.values[PacketId::InterfaceMode])
        readMode(time, *raw, out);
    // Robots differ, and a 770 stays in Safe on its dock, so where the mode is being read nothing is inferred.
    if (m_clues.readAt && time - *m_clues.readAt < modeReadingLife + 4 * m_state.lineDelay)
        return;
    setMode(time, m_state.mode, true, out);
    inferTrip(time, safetyTrip(reading.values, wasExposed), out);
}

void RoombaTracker::readMode(Timestamp time, int raw, RecordSink &out)
{
    // A robot that answers is at least in Passive, so 1 and 4 each fit only one way of counting.
    if (raw == 1 || raw == 4) {
        m_clues.offset = raw == 4 ? 1 : 0;
        m_clues.isOffsetProven = true;
    } else if (raw == 2 && m_clues.wasStartLast && !m_clues.isOffsetProven) {
        m_clues.offset = 1;
    }
    if (!m_clues.offset || raw - *m_clues.offset < 1)
        return;
    m_clues.readAt = time;
    const auto mode = Mode(int(Mode::On) + raw - *m_clues.offset);
    const bool hasTripped = isHostDriven(m_state.mode) && mode == Mode::Passive;
    setMode(time, mode, false, out);
    if (hasTripped) {
        m_clues.causeDueAt = time + causeSearchTime + 4 * m_state.lineDelay;
        findTripCause(time, out);
    }
}

void RoombaTracker::inferTrip(Timestamp time, std::optional<SafetyTrip> trip, RecordSink &out)
{
    if (!trip || m_state.mode != Mode::Safe)
        return;
    setMode(time, Mode::Passive, true, out);
    m_state.trip = trip;
    m_clues.isTripUnconfirmed = true;
    out.addEvent({time, Event::Severity::Fault, "roomba.safety_trip", "%1", {explain(*trip)}});
}

void RoombaTracker::findTripCause(Timestamp time, RecordSink &out)
{
    const std::optional<SafetyTrip> cause = safetyTrip(m_state.sensorHold.over(m_state.sensors, time), true);
    if (!cause && !isDue(m_clues.causeDueAt, time))
        return;
    m_clues.causeDueAt.reset();
    m_state.trip = cause.value_or(SafetyTrip::Unknown);
    out.addEvent({time, Event::Severity::Fault, "roomba.safety_trip", "%1", {explain(*m_state.trip)}});
}

void RoombaTracker::setMode(Timestamp time, Mode mode, bool isAssumed, RecordSink &out)
{
    m_state.isModeAssumed = isAssumed;
    if (std::exchange(m_state.mode, mode) != mode) {
        noteWheels(time);
        m_state.isModeInDoubt = false;
        m_clues.exposedAt = {};
        if (!isHostDriven(mode))
            m_state.outputs.handBack();
        if (mode != Mode::Passive) {
            m_state.trip.reset();
            m_clues.causeDueAt.reset();
            m_state.activity = m_state.lastActivity = Activity::None;
        }
    }
    if (mode < Mode::Passive) {
        m_state.isStale = true;
        m_state.isStreaming = false;
        m_stream = {};
        m_state.odometry.interrupt();
    }
    // Nothing is claimed about a robot that may not have heard us.
    if (m_state.knownMode())
        publishMode(time, out);
}

void RoombaTracker::publishMode(Timestamp time, RecordSink &out)
{
    const auto before = std::exchange(m_publishedMode, std::pair(m_state.mode, m_state.isModeAssumed));
    if (before == m_publishedMode)
        return;
    publish({time, "mode", {{"mode", nameOf(m_state.mode)}, {"assumed", m_state.isModeAssumed}}}, out);
    if (!before || before->first != m_state.mode)
        out.addEvent({time, Event::Severity::Info, "mode", Text::trNoop("Mode: %1"), {titleOf(m_state.mode)}});
}

std::vector<Record> RoombaTracker::mergedRecords() const
{
    std::vector<Record> records = latestRecords();
    for (Record &record : records) {
        if (record.topic == "sensors")
            record.fields = fieldsOf(m_state.sensors, m_state.assumedModel());
    }
    return records;
}

void RoombaTracker::accept(const Reading &reading, RecordSink &out)
{
    const SensorValues before = m_state.sensors;
    const Timestamp currentReadBefore = m_state.readAt[std::size_t(PacketId::Current)];
    for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis; id = id + 1) {
        if (const std::optional<int> value = reading.values[id]) {
            m_state.sensors.set(id, value);
            m_state.readAt[std::size_t(id)] = reading.time;
        }
    }
    if (const std::optional<int> current = reading.values[PacketId::Current]) {
        // A change of direction is a charger coming or going, which is not to be averaged.
        const double mean = m_state.meanCurrentMa.value_or(0) * *current > 0 ? *m_state.meanCurrentMa : *current;
        const double weight = std::min(1.0, toSeconds(reading.time - currentReadBefore) / toSeconds(currentSmoothing));
        m_state.meanCurrentMa = std::lerp(mean, double(*current), weight);
    }
    noteWheels(reading.time);
    // The angle's unit, the buttons' names and the code for no infrared depend on the model.
    if (m_state.model) {
        m_state.sensorHold.add(reading.values, reading.time, *m_state.model);
        publish({reading.time, "sensors", fieldsOf(reading.values, *m_state.model)}, out);
        trackMotion(reading, out);
        reportHits(reading.time, before, out);
        trackBattery(reading, out);
    }
    if (m_state.sensors.isOnCharger() && !before.isOnCharger()) {
        m_state.chargerSeenAt = reading.time;
        m_state.activity = Activity::None;
    }
    judgeMode(reading, out);
    if (!std::exchange(m_alarms.isKeptFromCharging, m_state.isKeptFromCharging()) && m_alarms.isKeptFromCharging)
        out.addEvent({reading.time,
                      Event::Severity::Fault,
                      "roomba.not_charging",
                      "%1",
                      {keptFromChargingWarning(m_state.mode)}});
}

void RoombaTracker::trackMotion(const Reading &reading, RecordSink &out)
{
    const Odometry before = m_state.odometry;
    Odometry &odometry = m_state.odometry;
    if (!odometry.add({reading.values, reading.sampledAt, m_clues.drivenAt >= before.sampledAt()}, *m_state.model))
        return;
    const bool hasMoved = odometry.pose() != before.pose();
    if (odometry.lostCount() > before.lostCount())
        publishMark(reading.time, MarkKind::LostReading, {}, out);
    if (hasMoved || reading.time - m_posePublishedAt >= idlePosePeriod)
        publishPose(reading.time, out);

    if (hasMoved) {
        m_clues.stirredAt = reading.time;
        m_state.isModeInDoubt = false;
    }
    const Duration stillFor = reading.time - m_clues.stirredAt;
    if (stillFor > activityOverAfter)
        m_state.activity = Activity::None;
    const WheelSpeeds wheels = m_state.outputs.wheels;
    if (m_state.isModeAssumed && stillFor > wheelsDoubtedAfter + 3 * m_state.lineDelay
        && std::abs(wheels.forwardMmPerS()) + std::abs(wheels.spinMmPerS()) >= plainlyTurningMmPerS)
        m_state.isModeInDoubt = true;
}

void RoombaTracker::reportHits(Timestamp time, const SensorValues &before, RecordSink &out)
{
    const SensorValues &sensors = m_state.sensors;
    if (sensors.isBumped() && !before.isBumped()) {
        out.addEvent({time, Event::Severity::Info, "roomba.bump", Text::trNoop("Bump")});
        publishMark(time, MarkKind::Bump, placeOfHit(sensors, {{Flag::BumpLeft, 45}, {Flag::BumpRight, -45}}), out);
    }
    // The cliff sensors also see nothing when the robot is in the air, and on some docks.
    if (sensors.seesCliff() && !before.seesCliff() && !sensors.hasDroppedWheel() && !sensors.isOnCharger()) {
        out.addEvent({time, Event::Severity::Info, "roomba.cliff", Text::trNoop("Cliff")});
        const world::Vec2 place = placeOfHit(
            sensors,
            {{Flag::CliffLeft, 63}, {Flag::CliffFrontLeft, 21}, {Flag::CliffFrontRight, -21}, {Flag::CliffRight, -63}});
        publishMark(time, MarkKind::Cliff, place, out);
    }
    // In Safe the robot stops by itself, and that has an event of its own.
    if (sensors.hasDroppedWheel() && !before.hasDroppedWheel() && m_state.mode == Mode::Full)
        out.addEvent({time, Event::Severity::Fault, "roomba.wheel_drop",
                      Text::trNoop("The robot has fallen, or was lifted. In Full it does not stop by itself.")});
    const world::Vec2 here = m_state.odometry.pose().position;
    if (sensors.dirtLevel() > 0 && (!m_lastDirtMark || (here - *m_lastDirtMark).length() > dirtMarkSpacing)) {
        m_lastDirtMark = here;
        publishMark(time, MarkKind::Dirt, {}, out);
    }
    for (Flag flag = Flag::OvercurrentSideBrush; flag <= Flag::OvercurrentLeftWheel; flag = flag + 1) {
        if (sensors.isSet(flag) && !before.isSet(flag) && hasFlag(*m_state.model, flag))
            out.addEvent({time, Event::Severity::Fault, "roomba.sensor_fault", "%1", {titleOf(flag, *m_state.model)}});
    }
    // A sound robot on its dock sets this bit too.
    if (sensors.isSet(Flag::CasterSensorDirty) && !sensors.isOnCharger()
        && !std::exchange(m_alarms.isCasterDirty, true))
        out.addEvent({time,
                      Event::Severity::Fault,
                      "roomba.sensor_fault",
                      "%1",
                      {titleOf(Flag::CasterSensorDirty, *m_state.model)}});
    constexpr int fault = int(ChargingState::Fault);
    if (sensors[PacketId::ChargingState] == fault && before[PacketId::ChargingState] != fault)
        out.addEvent({time, Event::Severity::Fault, "roomba.charging_fault",
                      Text::trNoop("The robot reports a charging fault")});
}

void RoombaTracker::trackBattery(const Reading &reading, RecordSink &out)
{
    const std::optional<double> share = reading.values.batteryShare();
    if (!share)
        return;
    if (*share > batteryRecoveredShare)
        m_alarms.isBatteryLow = false;
    if (*share < lowBatteryShare && !m_state.sensors.isOnCharger() && !std::exchange(m_alarms.isBatteryLow, true))
        out.addEvent({reading.time,
                      Event::Severity::Fault,
                      "battery_low",
                      Text::trNoop("Battery low: %1 %"),
                      {QString::number(qRound(100 * *share))}});
    if (reading.time - m_batteryPublishedAt < 450ms)
        return;
    m_batteryPublishedAt = reading.time;
    Record record{reading.time, "battery", {{"charge_percent", 100 * *share}}};
    if (const std::optional<Duration> left = m_state.timeLeft())
        record.fields.emplace_back("time_left_s", std::round(toSeconds(*left)));
    publish(std::move(record), out);
}

void RoombaTracker::publishPose(Timestamp time, RecordSink &out)
{
    const Odometry &odometry = m_state.odometry;
    m_posePublishedAt = time;
    publish({time,
             "pose",
             {{"x_mm", odometry.pose().position.x * 1000},
              {"y_mm", odometry.pose().position.y * 1000},
              {"heading_deg", world::toDegrees(odometry.pose().headingRad)},
              {"travelled_mm", odometry.travelledMm()},
              {"degraded", odometry.isDegraded()},
              {"lost_readings", odometry.lostCount()}}},
            out);
}

void RoombaTracker::publishMark(Timestamp time, MarkKind kind, world::Vec2 onBody, RecordSink &out)
{
    constexpr std::array names{"bump", "cliff", "dirt", "lost"};
    const world::Vec2 place = m_state.odometry.pose().toWorld(onBody);
    publish(
        {time,
         "mark",
         {{"what", names[std::size_t(kind)]}, {"kind", int(kind)}, {"x_mm", place.x * 1000}, {"y_mm", place.y * 1000}}},
        out);
}

} // namespace binnacle::roomba
