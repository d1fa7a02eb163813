#include "core/families/srv1/tracker/tracker.h"

#include "core/base/text.h"
#include "core/families/srv1/protocol/xmodem.h"

#include <QLocale>

namespace binnacle::srv1 {

namespace {

constexpr Duration gatheringLimit = 2s;
/// This is how long after one answer to `V` a second robot's may come.
constexpr Duration otherRobotsLimit = 80ms;
/// This is longer than the longest timed move, during which a robot says nothing.
constexpr Duration staleAfter = 3s;

constexpr Duration replyLimit = 600ms;
constexpr Duration pictureHeaderLimit = 500ms;
} // namespace

std::optional<Timestamp> Srv1Tracker::nextDeadline() const
{
    const std::optional<Duration> patience = m_reader.patience();
    return earliest({patience ? std::optional<Timestamp>(m_lastByteTime + *patience) : std::nullopt, m_settledAt,
                     m_pending && !m_reader.isInLongReply()
                         ? std::optional<Timestamp>(std::max(m_pending->due, m_lastByteTime + 1us))
                         : std::nullopt});
}

void Srv1Tracker::onDeadline(Timestamp due, RecordSink &out)
{
    StateUpdate update(m_state, due);
    if (const std::optional<Duration> patience = m_reader.patience(); patience && m_lastByteTime + *patience <= due) {
        if (const std::optional<WireReply> reply = m_reader.finish())
            onReply(*reply, due, update);
        if (m_pending)
            m_pending->due = std::max(m_pending->due, due);
    } else if (isDue(m_settledAt, due)) {
        m_settledAt.reset();
    } else {
        const bool isBroadcast = m_pending->robot == RobotId::Everyone && m_pending->command != "V";
        endWait(m_pending->isGathering && (m_wasAnswered || isBroadcast), due, update);
    }
    deliver(update, out);
    readReplies({}, due, out);
}

void Srv1Tracker::onReceived(const Packet &packet, RecordSink &out)
{
    m_lastByteTime = packet.time;
    if (m_pending && m_pending->isGathering) {
        const Timestamp quiet = std::max(m_pending->due, packet.time + broadcastSilence);
        m_pending->due = std::min(quiet, m_pending->sentAt + workingTime(m_pending->command) + gatheringLimit);
    }
    readReplies(asText(packet.bytes), packet.time, out);
    if (m_reader.isInLongReply() && m_state.lastHeard)
        m_state.lastHeard = packet.time;
}

void Srv1Tracker::readReplies(std::string_view input, Timestamp time, RecordSink &out)
{
    StateUpdate update(m_state, time);
    while (!input.empty() || m_reader.hasLeftovers()) {
        if (m_state.program.isRunning && !m_reader.hasLeftovers() && !m_reader.isInLongReply()) {
            onProgramOutput(input.front(), time, update);
            input.remove_prefix(1);
        } else if (const std::optional<WireReply> reply = m_reader.read(input, m_state.model)) {
            onReply(*reply, time, update);
        }
    }
    deliver(update, out);
}

void Srv1Tracker::onReply(const WireReply &reply, Timestamp time, StateUpdate &update)
{
    const bool awaitsPicture = m_pending && m_pending->command == "I";
    switch (reply.kind) {
    case WireReply::Kind::Text: onText(reply.bytes, time, update); break;
    case WireReply::Kind::Picture:
        m_state.lastHeard = time;
        m_state.byteRate.add(time, double(reply.bytes.size() + 10));
        update.applyPicture({time, reply.size, Shared(toBytes(asBytes(reply.bytes))),
                             awaitsPicture ? time - m_pending->sentAt : Duration()});
        if (awaitsPicture)
            endWait(true, time, update);
        break;
    case WireReply::Kind::BrokenPicture:
        ++m_state.brokenFrames;
        if (awaitsPicture)
            endWait(false, time, update);
        break;
    case WireReply::Kind::Stray:
        if (m_input == Input::XmodemBlocks && m_pending && (awaits(reply.bytes) || reply.bytes[0] == xmodem::refused)) {
            m_state.lastHeard = time;
            m_lastAnswer = reply.bytes;
            endWait(true, time, update);
        }
        break;
    }
}

void Srv1Tracker::onText(std::string_view text, Timestamp time, StateUpdate &update)
{
    m_state.byteRate.add(time, double(text.size()));
    if (text.starts_with("##Version")) {
        onVersion(text, time, update);
        return;
    }
    const bool endsTransfer = text.starts_with("##Xmodem");
    if (endsTransfer)
        m_input = Input::Commands;
    const bool isAnswer = awaits(text) || (endsTransfer && m_pending && m_pending->command == "X");
    const bool isAboutAnother = isAnswer && m_pending->robot != m_state.addressed && !text.starts_with("##r");
    const bool isSound = isAboutAnother || update.applyReply(text, isAnswer ? m_pending->command : std::string());
    if (!isAnswer)
        return;
    m_lastAnswer = text;
    if (isSound && m_state.model != Model::Unknown)
        m_state.lastHeard = time;
    if (m_pending->isGathering)
        m_wasAnswered = m_wasAnswered || isSound;
    else
        endWait(isSound, time, update);
}

void Srv1Tracker::onVersion(std::string_view text, Timestamp time, StateUpdate &update)
{
    const QString line = printable(toQString(text.substr(2)));
    const bool wasAsked = awaits(text);
    const bool isSecondAnswer = !wasAsked && m_settledAt && m_lastAnswer.starts_with("##Version");
    if (!wasAsked && !isSecondAnswer && m_state.model != Model::Unknown)
        onRestart(update);
    m_state.isCrowded = isSecondAnswer && m_state.addressed == RobotId::None;
    const Model model = line.contains(u"blackfin"_s, Qt::CaseInsensitive) ? Model::Blackfin : Model::Arm7;
    if (std::exchange(m_state.model, model) != model)
        update.addEvent(Event::Severity::Info, "srv1.version", "%1", {line});
    m_state.version = line.toStdString();
    m_state.lastHeard = time;
    if (wasAsked) {
        const RobotId robot = m_pending->robot;
        if (std::exchange(m_state.addressed, robot) != robot) {
            const RobotState left = std::exchange(m_state.robot, {});
            m_state.isSwarmMoving = m_state.isSwarmMoving || left.isWandering || left.tracks.isMoving();
        }
        if (robot != RobotId::None && robot != RobotId::Everyone)
            m_state.swarm.insert(robot);
        m_wasAnswered = true;
        m_lastAnswer = text;
        if (!m_pending->isGathering) {
            endWait(true, time, update);
            m_settledAt = time + otherRobotsLimit;
        }
    }
    update.addRecord("version", {{"model", model == Model::Blackfin ? "blackfin" : "arm7"}, {"text", line}});
}

void Srv1Tracker::onRestart(StateUpdate &update)
{
    ++m_state.restartCount;
    update.setTracks({});
    // A banner carries no id, so in a swarm of several it is not known whose it is.
    if (m_state.swarm.size() <= 1) {
        m_state.robot = {};
        m_state.swarm.clear();
        m_state.addressed = RobotId::None;
        m_state.isSwarmMoving = false;
    }
    m_input = Input::Commands;
    m_pending.reset();
    m_wasAnswered = false;
    update.addEvent(Event::Severity::Fault, "restarted", Text::trNoop("The robot restarted"));
}

bool Srv1Tracker::awaits(std::string_view reply) const
{
    if (!m_pending)
        return false;
    const std::string &prefix = m_pending->replyPrefix;
    // Later Blackfins answer the largest size with its other letter.
    if (m_state.model == Model::Blackfin && prefix == "#A" && reply == "#d")
        return true;
    // An ARM7 writes the digit of a bin in either case.
    if (prefix.starts_with("##v") && prefix.size() == std::string_view("##vr0").size())
        return toByteArray(asBytes(reply.substr(0, prefix.size()))).compare(QByteArrayView(prefix), Qt::CaseInsensitive)
            == 0;
    return reply.starts_with(prefix);
}

void Srv1Tracker::endWait(bool isAnswered, Timestamp time, StateUpdate &update)
{
    constexpr Duration settlingTime = 30ms;
    const Pending ended = *std::exchange(m_pending, std::nullopt);
    m_wasAnswered = isAnswered;
    // The command after an interruption may be answered twice, and the robot must be done with both.
    if (std::exchange(m_owedReplies, int(ended.wasInterrupted)) > 0)
        m_settledAt = time + settlingTime;
    if (ended.awaitsBroadcast && !ended.isGathering)
        m_settledAt = time + broadcastSilence;
    const bool isTimedMove = ended.replyPrefix.size() == 2 && workingTime(ended.command) > 0s;
    if (isTimedMove && ended.robot == m_state.addressed)
        update.setTracks({});
    if (!isAnswered && !m_state.program.isRunning)
        m_input = Input::Commands;
}

void Srv1Tracker::onNote(Timestamp time, const Note &note, RecordSink &out)
{
    StateUpdate update(m_state, time);
    update.applyNote(note.name, note.text);
    deliver(update, out);
}

void Srv1Tracker::onLinkChanged(Timestamp /*time*/, RecordSink & /*out*/)
{
    m_reader = {};
    m_pending.reset();
    m_settledAt.reset();
    m_input = Input::Commands;
    m_wasAnswered = false;
    m_state.driver.followedBin.reset();
    if (isLinkOpen())
        m_state.lastHeard.reset();
}

void Srv1Tracker::deliver(StateUpdate &update, RecordSink &out)
{
    for (Record &record : update.records)
        publish(std::move(record), out);
    for (const Event &event : update.events)
        out.addEvent(event);
}

Summary Srv1Tracker::summary(Timestamp now) const
{
    using Contact = Summary::Contact;
    if (!isLinkOpen())
        return {Contact::Stale, Text::tr("Link lost"), Text::tr("Check the cable, the radio or the network.")};
    if (m_state.program.isRunning) {
        const bool isSilent = !m_state.lastHeard || now - *m_state.lastHeard > staleAfter;
        return {
            isSilent ? Contact::Stale : Contact::Answering, Text::tr("Program running"),
            Text::tr("The robot takes no commands until its program ends. If it never does, power-cycle the robot.")};
    }
    if (!m_state.lastHeard) {
        return {Contact::Waiting, Text::tr("Waiting for the robot"),
                Text::tr("Check that it is on, and that the baud rate is 115200. It is deaf for 5 s after power-up and "
                         "while a program runs. For a robot in swarm mode, give model=arm7.")};
    }
    if (now - *m_state.lastHeard > staleAfter) {
        return {Contact::Stale, Text::tr("No answer"),
                Text::tr("The robot may be restarting, out of range or out of charge.")};
    }
    if (!m_state.hasOneListener())
        return {Contact::Answering, Text::tr("Swarm"), takesCommands(m_state).error().message};
    const double rate = m_state.frameRate.perSecond(now);
    return {Contact::Answering,
            rate > 0 ? Text::tr("%1 fps").arg(QLocale().toString(rate, 'f', 1)) : Text::tr("Ready")};
}

void Srv1Tracker::onProgramOutput(char byte, Timestamp time, StateUpdate &update)
{
    constexpr std::size_t lineLimit = 256;
    ProgramState &program = m_state.program;
    m_state.lastHeard = time;
    if (byte == '\r')
        return;
    program.output += byte;
    if (program.output.size() > ProgramState::outputLimitBytes) {
        program.output.erase(0, ProgramState::outputLimitBytes / 4);
        program.droppedBytes += ProgramState::outputLimitBytes / 4;
    }
    m_outputLine += byte;
    if (byte != '\n' && m_outputLine.size() < lineLimit)
        return;

    std::string line = std::exchange(m_outputLine, {});
    const std::size_t banner = std::min(line.find("##Version - "), line.size());
    const std::string version = line.substr(banner, line.size() - banner - (banner < line.size() ? 1 : 0));
    program.output.resize(program.output.size() - std::min(program.output.size(), line.size() - banner));
    line.resize(banner);
    if (!line.empty()) {
        const std::string text = decodeRobotText(line.substr(0, line.size() - (line.ends_with('\n') ? 1 : 0)));
        update.addRecord("output", {{"text", text}});
    }
    if (!version.empty()) {
        program.isRunning = program.wasAskedToStop = false;
        update.addRecord("program", {{"running", false}});
        update.addEvent(Event::Severity::Info, "srv1.program_ended", Text::trNoop("The program has ended"));
        onVersion(version, time, update);
    }
}

void Srv1Tracker::await(Addressed request, std::string replyPrefix, Timestamp time, Duration limit)
{
    if (m_pending) {
        m_pending->wasInterrupted = true;
        m_pending->awaitsBroadcast = m_pending->awaitsBroadcast || request.robot == RobotId::Everyone;
        return;
    }
    const std::string_view command = request.command;
    const bool asksForIds = replyPrefix == "##r";
    const bool isBroadcast = request.robot == RobotId::Everyone;
    if (asksForIds)
        limit = 1s;
    else if (isBroadcast)
        limit = broadcastSilence + workingTime(command);
    m_wasAnswered = false;
    m_settledAt.reset();
    m_pending = {std::string(command),     request.robot, std::move(replyPrefix), time, time + limit,
                 asksForIds || isBroadcast};
}

void Srv1Tracker::onSent(const Packet &packet, RecordSink &out)
{
    StateUpdate update(m_state, packet.time);
    const std::string_view bytes = asText(packet.bytes);
    if (m_state.program.isRunning) {
        if (const Addressed request = Addressed::parse(bytes); request.command == "V")
            await(request, "##Version", packet.time, replyLimit);
        return;
    }
    if (m_input == Input::XmodemBlocks) {
        onBlockSent(bytes, packet.time);
        return;
    }
    // Commands are written whole, so a part of one is a slip in `raw`, and must not swallow the next.
    std::string command;
    for (const char byte : bytes) {
        if (m_input == Input::FlashText) {
            if (byte == 0) {
                m_input = Input::Commands;
                await({m_state.addressed, "zw"}, "##zw", packet.time, replyLimit + workingTime("zw"));
            }
            continue;
        }
        command += byte;
        if (commandLength(m_state.model, command) == command.size())
            onCommand(Addressed::parse(std::exchange(command, {})), packet.time, update);
    }
    deliver(update, out);
}

void Srv1Tracker::onCommand(Addressed request, Timestamp time, StateUpdate &update)
{
    const std::string_view command = request.command;
    const bool isBlackfin = m_state.model == Model::Blackfin;
    update.applyRequest(request);
    if (command == "R" && !isBlackfin)
        m_state.swarm.erase(request.robot);
    if (command == "Q") {
        m_state.program = {true, false, m_state.program.isProbed};
        m_outputLine.clear();
        update.addRecord("program", {{"running", true}});
        update.addEvent(Event::Severity::Info, "srv1.program_started", Text::trNoop("The stored program was started"));
    } else if (command == "zw" && !isBlackfin) {
        m_input = Input::FlashText;
    } else if (command == "X" && isBlackfin) {
        m_input = Input::XmodemBlocks;
        await(request, {xmodem::invitation}, time, 3s);
    } else if (std::string prefix = replyPrefix(m_state.model, command); !prefix.empty()) {
        await(request, std::move(prefix), time,
              command == "I" ? pictureHeaderLimit : replyLimit + workingTime(command));
    }
    if (!m_pending)
        m_wasAnswered = true;
}

void Srv1Tracker::onBlockSent(std::string_view bytes, Timestamp time)
{
    if (bytes.starts_with(xmodem::cancel)) {
        m_input = Input::Commands;
        m_pending.reset();
    }
    const bool isBlock = bytes.starts_with(xmodem::shortBlock) || bytes.starts_with(xmodem::longBlock);
    await({RobotId::None, "X"}, isBlock ? std::string{xmodem::accepted} : "##Xmodem", time, 2s);
}

} // namespace binnacle::srv1
