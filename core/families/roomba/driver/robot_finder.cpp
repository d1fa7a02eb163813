#include "core/families/roomba/driver/robot_finder.h"

#include "core/families/roomba/tracker/notes.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr int asksPerQuestion = 2;
constexpr Duration parkedProbePeriod = 1200ms;
} // namespace

RobotFinder::RobotFinder(const RoombaTracker &tracker, StepQueue &steps, WakeLine &wakeLine, std::vector<int> bauds)
    : m_tracker(tracker)
    , m_steps(steps)
    , m_wakeLine(wakeLine)
    , m_bauds(std::move(bauds))
    , m_isBaudFixed(m_bauds.size() < 2)
{
}

void RobotFinder::restart(Outbox &out)
{
    m_stage = Stage::Searching;
    m_triedBauds = 0;
    m_round = 0;
    m_waitUntil = {};
    m_parkedProbeAt.reset();
    m_isCalled = m_hasPausedOldStream = false;
    if (!m_bauds.empty())
        switchBaud(out, m_bauds.front());
}

void RobotFinder::call(Outbox &out)
{
    restart(out);
    m_isCalled = true;
    if (state().mode != Mode::On)
        m_waitUntil = m_wakeLine.pulse(out);
}

void RobotFinder::preferBaud(int baud)
{
    std::erase(m_bauds, baud);
    m_bauds.insert(m_bauds.begin(), baud);
}

void RobotFinder::update(Outbox &out)
{
    if (!state().isAnswering()) {
        if (m_stage != Stage::Searching)
            restart(out);
        if (out.now() >= m_waitUntil)
            search(out);
        return;
    }
    if (m_stage == Stage::Searching) {
        m_stage = Stage::Identifying;
        m_heardAt = out.now();
        m_askedCounts.clear();
        if (state().baud && !m_bauds.empty())
            preferBaud(*state().baud);
    }
    if (m_stage == Stage::Identifying)
        identify(out);
}

void RobotFinder::search(Outbox &out)
{
    if (state().isParked && !m_isCalled) {
        // Start does not wake a sleeper, so this only notices a robot that someone has woken by hand.
        if (state().mode == Mode::Sleep && isDue(m_parkedProbeAt, out.now()))
            greet(out);
        if (!m_parkedProbeAt || isDue(m_parkedProbeAt, out.now()))
            m_parkedProbeAt = out.now() + parkedProbePeriod;
        return;
    }
    // A stream outlives the program that started it. Only a robot that has one is sent an opcode that SCI lacks.
    if (m_tracker.hearsOldStream() && !std::exchange(m_hasPausedOldStream, true)) {
        m_steps.push({.bytes = encode(Opcode::PauseStream, {0}), .pause = modeChangePause, .isSearch = true});
        greet(out);
        return;
    }
    m_hasPausedOldStream = false;
    const std::vector<int> bauds = baudsOfRound();
    // A single rate is tried twice, so that one lost reply does not cost the time of a wake pulse.
    if (m_triedBauds >= std::max<std::size_t>(bauds.size(), 2)) {
        const int nextRound = m_round + 1;
        restart(out);
        m_round = nextRound;
        m_waitUntil = m_wakeLine.pulse(out);
        return;
    }
    // A silent robot may only have lost its way back to us, and still be driving.
    if (state().outputs.wheels.areTurning() && state().hasAnsweredAtThisBaud())
        out.send(Drive().encode());
    if (!bauds.empty() && state().baud != bauds[m_triedBauds % bauds.size()])
        switchBaud(out, bauds[m_triedBauds % bauds.size()]);
    ++m_triedBauds;
    greet(out);
}

// A robot keeps a changed rate until it loses power, so every other round tries all the rates that it can have.
std::vector<int> RobotFinder::baudsOfRound() const
{
    std::vector<int> bauds = m_bauds;
    if (m_isBaudFixed || m_round % 2 == 0 || state().hasEverAnswered)
        return bauds;
    std::copy_if(baudRates.rbegin(), baudRates.rend(), std::back_inserter(bauds),
                 [this](int baud) { return std::ranges::count(m_bauds, baud) == 0; });
    return bauds;
}

void RobotFinder::greet(Outbox &out)
{
    m_steps.push({.bytes = encode(Opcode::Start), .pause = modeChangePause, .isSearch = true});
    if (state().assumedModel() != Model::Sci)
        m_steps.push({.bytes = encode(Opcode::PauseStream, {0}), .pause = modeChangePause, .isSearch = true});
    m_steps.push({.bytes = encodeRequest({PacketId::AllBasic}), .isSearch = true});
    m_steps.run(out);
}

// Only OI reports "no infrared" as 0, and only SCI has no single packets. A dock or a remote in view hides the first.
void RobotFinder::identify(Outbox &out)
{
    // The mode is read straight after Start, when it also shows how this robot counts its modes.
    if (state().model != Model::Sci && ask(PacketId::InterfaceMode, out))
        return;
    if (state().model) {
        m_stage = Stage::Found;
        return;
    }
    const std::optional<int> infrared = state().sensors[PacketId::Infrared];
    Model model = Model::Oi;
    if (infrared != noInfraredCode(Model::Oi)) {
        const bool hasSinglePackets = wasAnswered(PacketId::InterfaceMode);
        if (hasSinglePackets && infrared != noInfraredCode(Model::Create1) && ask(PacketId::LeftEncoder, out))
            return;
        if (!wasAnswered(PacketId::LeftEncoder))
            model = hasSinglePackets ? Model::Create1 : Model::Sci;
    }
    out.note(Note::join(note::model, nameOf(model)));
    out.send(encodeRequest({PacketId::AllBasic}));
}

bool RobotFinder::ask(PacketId id, Outbox &out)
{
    if (wasAnswered(id) || m_askedCounts[id] == asksPerQuestion)
        return false;
    ++m_askedCounts[id];
    out.send(encodeRequest({id}));
    return true;
}

bool RobotFinder::wasAnswered(PacketId id) const
{
    return state().readAt[std::size_t(id)] > m_heardAt;
}

} // namespace binnacle::roomba
