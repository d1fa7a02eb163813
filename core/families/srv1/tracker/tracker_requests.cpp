#include "core/base/text.h"
#include "core/families/srv1/protocol/xmodem.h"
#include "core/families/srv1/tracker/tracker.h"

namespace binnacle::srv1 {

namespace {
constexpr Duration replyLimit = 600ms;
constexpr Duration pictureHeaderLimit = 500ms;
} // namespace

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
        update.addEvent(Event::Severity::Info, Text::tr("The stored program was started"));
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
