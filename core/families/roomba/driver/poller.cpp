#include "core/families/roomba/driver/poller.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr Duration streamPatience = 280ms;
constexpr int streamTries = 2;
constexpr Duration slowLineDelay = 30ms;
// One more frame can come after a pause.
constexpr Duration pauseSettling = 2 * updatePeriod;
// Text that never ends must not stall the polling.
constexpr Duration longestWaitForQuiet = 150ms;
} // namespace

void Poller::restart(Timestamp now)
{
    m_restartedAt = now;
    m_turnsDueAt.clear();
    m_unansweredStreams = 0;
}

void Poller::update(Outbox &out)
{
    const Model model = state().assumedModel();
    if (const std::pair wanted(model, state().lineBaud()); std::exchange(m_streamListMadeFor, wanted) != wanted)
        m_streamList = model == Model::Sci ? PacketList() : streamListFor(model, state().lineBaud());
    Polling polling = state().polling;
    // On a slow line each request costs a round trip, and a Create 1 would spend all its time pausing its stream.
    if (polling.style == Polling::Style::Stream && state().lineDelay >= slowLineDelay && model != Model::Oi)
        polling.style = Polling::Style::All;
    if (polling.style != Polling::Style::Stream || m_streamList.empty() || m_unansweredStreams >= streamTries) {
        poll(polling.rotation(model), out);
        return;
    }
    // A Create 1's stream is interrupted for its distance and angle, at half the usual rate to keep the gaps few.
    const auto chassis = m_turnsDueAt.try_emplace(PacketId::Chassis, out.now()).first;
    if (model == Model::Create1 && chassis->second <= out.now())
        poll({{PacketId::Chassis, 2 * state().polling.periodOf(PacketId::Chassis)}}, out);
    else
        keepStreaming(out);
}

void Poller::keepStreaming(Outbox &out)
{
    const bool isOurs = m_tracker.streamList() == m_streamList;
    const Duration patience = streamPatience + state().lineDelay;
    const bool hasDied = out.now() >= std::max(m_streamAskedAt, m_tracker.lastFrameAt()) + patience;
    if (state().isStreaming && isOurs && !hasDied)
        return;
    if (state().isStreaming && hasDied && m_tracker.lastFrameAt() < m_restartedAt
        && ++m_unansweredStreams == streamTries)
        return;
    m_streamAskedAt = out.now();
    const bool canResume = isOurs && !state().isStreaming && m_tracker.lastFrameAt() > m_restartedAt;
    out.send(canResume ? encode(Opcode::PauseStream, {1}) : encodeList(Opcode::Stream, m_streamList));
}

void Poller::poll(const std::vector<Polling::Turn> &turns, Outbox &out)
{
    const Timestamp now = out.now();
    if (state().isStreaming) {
        out.send(encode(Opcode::PauseStream, {0}));
        m_pausedAt = now;
    }
    const auto dueOf = [&](const Polling::Turn &turn) {
        return m_turnsDueAt.try_emplace(turn.request, now).first->second;
    };
    const Polling::Turn turn = *std::ranges::min_element(turns, {}, dueOf);
    const Timestamp due = std::max(dueOf(turn), m_pausedAt + pauseSettling + 2 * state().lineDelay);
    m_dueAt = std::clamp(m_tracker.quietAt(), due, due + longestWaitForQuiet);
    if (now < m_dueAt)
        return;
    m_turnsDueAt[turn.request] = std::max(dueOf(turn) + turn.period, now + turn.period / 2);
    out.send(encodeRequest({turn.request}));
}

} // namespace binnacle::roomba
