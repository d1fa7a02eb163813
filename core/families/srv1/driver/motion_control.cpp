#include "core/families/srv1/driver/motion_control.h"

#include "core/base/text.h"
#include "core/families/srv1/protocol/xmodem.h"

namespace binnacle::srv1 {

namespace {

constexpr Duration followPatience = 1500ms;

/// `offset` is from -1 at the picture's left edge to 1 at its right, and `width` is a share of the picture's.
Tracks tracksToward(double offset, double width)
{
    constexpr double arrivedWidth = 0.38;
    constexpr double centred = 0.2;
    // Under 20 the tracks do not turn, and a picture comes only a few times a second: so gentle arcs, just above it.
    if (width < arrivedWidth) {
        const int speed = width < arrivedWidth / 2 ? 38 : 30;
        const int turn = int(std::lround(offset * (speed - 21)));
        return {speed + turn, speed - turn};
    }
    const int spin = offset > 0 ? 23 : -23;
    return std::abs(offset) < centred ? Tracks() : Tracks{spin, -spin};
}

} // namespace

MotionControl::MotionControl(const Srv1Tracker &tracker, RequestQueue &requests)
    : m_tracker(tracker)
    , m_state(tracker.state())
    , m_requests(requests)
{
}

void MotionControl::forget(Outbox &out)
{
    m_kind = Motion::None;
    m_wanted.reset();
    m_mustSend = false;
    m_followUntil.reset();
    m_requests.drop(Step::Lane::Motion);
    if (m_state.driver.followedBin)
        out.note("follow off");
}

void MotionControl::begin(Motion kind, Outbox &out)
{
    forget(out);
    m_kind = kind;
    if (m_state.robot.isWandering || m_state.isSwarmMoving)
        m_requests.add({.request = "W", .lane = Step::Lane::Motion});
}

void MotionControl::hold(Tracks tracks, Outbox &out)
{
    if (m_kind != Motion::Held)
        begin(Motion::Held, out);
    m_mustSend = m_mustSend || m_wanted != tracks;
    m_wanted = tracks;
}

void MotionControl::perform(const std::string &request, Outbox &out)
{
    begin(Motion::Supervised, out);
    // The request is never sent twice, because the first may have been carried out and only its reply lost.
    m_requests.add({.request = request, .lane = Step::Lane::Motion, .attempts = 1});
}

void MotionControl::follow(int bin, Outbox &out)
{
    begin(Motion::Supervised, out);
    m_wanted = Tracks();
    m_mustSend = true;
    m_framesWithoutTarget = 0;
    // A large picture may be under way, and the robot stands still until the first small one is in.
    m_followUntil = out.now() + 3 * followPatience;
    out.note("follow " + std::to_string(bin));
    out.addEvent(
        {out.now(), Event::Severity::Info, "srv1.following", Text::trNoop("Following bin %1"), {QString::number(bin)}});
}

void MotionControl::steer(Outbox &out)
{
    constexpr int framesBeforeGivingUp = 4;
    const std::optional<BlobReport> &report = m_state.robot.blobs;
    if (!report || report->bin != m_state.driver.followedBin || !m_state.frame)
        return;
    m_followUntil = out.now() + followPatience;
    Tracks tracks;
    if (!report->blobs.empty()) {
        m_framesWithoutTarget = 0;
        const Box box = report->blobs.front().box;
        const double across = m_state.model == Model::Blackfin ? m_state.frame->size.width() : gridColumns;
        tracks = tracksToward(std::clamp((box.x1 + box.x2 + 1) / across - 1, -1.0, 1.0), box.width() / across);
    } else if (++m_framesWithoutTarget >= framesBeforeGivingUp) {
        giveUp({out.now(), Event::Severity::Warning, "srv1.color_lost",
                Text::trNoop("Stopped following: the colour is out of sight")},
               out);
        return;
    }
    m_mustSend = m_mustSend || m_wanted != tracks;
    m_wanted = tracks;
}

void MotionControl::supervise(Outbox &out)
{
    if (m_kind != Motion::Supervised)
        return;
    if (isDue(m_followUntil, out.now()))
        giveUp({out.now(), Event::Severity::Fault, "srv1.picture_stale",
                Text::trNoop("Stopped following: no fresh picture")},
               out);
    else if (!m_requests.isInStep())
        giveUp({out.now(), Event::Severity::Fault, "srv1.no_answer",
                Text::trNoop("Stopped, because the robot did not answer")},
               out);
    else if (!m_followUntil && !m_requests.has(Step::Lane::Motion) && !m_state.robot.tracks.isMoving())
        m_kind = Motion::None;
}

void MotionControl::giveUp(const Event &reason, Outbox &out)
{
    // `follow` is answered as soon as the robot has its first speeds, and from then on no command waits.
    const bool isAwaited = !m_followUntil || m_mustSend || m_requests.has(Step::Lane::Motion);
    stop(StopScope::Release, out);
    out.addEvent(reason);
    if (isAwaited)
        out.reportFailure(reason.text());
}

void MotionControl::onRobotFound()
{
    m_mustSend = m_wanted.has_value();
    // A Blackfin also ignores its keypad until it has had one motor command.
    const bool mustStop = m_isStopUnconfirmed || (m_state.model == Model::Blackfin && !m_wanted);
    if (mustStop)
        addStops(m_state.addressed, m_isStopUnconfirmed && m_state.model == Model::Arm7);
}

std::optional<Step> MotionControl::nextStep()
{
    if (!std::exchange(m_mustSend, false))
        return std::nullopt;
    return Step{request::motors(*m_wanted)};
}

bool MotionControl::isBusy() const
{
    return m_requests.isInStep() && (m_mustSend || m_requests.has(Step::Lane::Motion));
}

Motion MotionControl::motion() const
{
    if (m_kind != Motion::None)
        return m_kind;
    const bool movesByItself = m_state.robot.isWandering || m_state.robot.tracks.isMoving() || m_state.isSwarmMoving
        || m_state.program.isRunning || m_isStopUnconfirmed;
    return movesByItself ? Motion::Autonomous : Motion::None;
}

void MotionControl::endTransfer(Outbox &out)
{
    if (m_tracker.input() == Srv1Tracker::Input::Commands)
        return;
    out.send(m_tracker.input() == Srv1Tracker::Input::FlashText ? Bytes{0} : Bytes(3, xmodem::cancel));
    out.reportFailure(Text::tr("The upload was cut short by a stop"));
    m_requests.drop(Step::Lane::Payload);
    m_requests.drop(Step::Lane::Command);
}

void MotionControl::addStops(RobotId robot, bool endsWander)
{
    // A wandering robot is busy with its own turns for much of the time, and may hear nothing then.
    constexpr int wanderAttempts = 6;
    const auto confirm = [this](Outbox &) {
        m_isStopUnconfirmed = m_isStopUnconfirmed && --m_stopsToConfirm > 0;
        return Result<>();
    };
    const Step halt{request::motors({}), confirm, Step::Lane::Stop, 2, {}, robot};
    const auto thenHalt = [this, halt](Outbox &) {
        m_requests.addNext(halt);
        return Result<>();
    };
    m_stopsToConfirm = m_requests.has(Step::Lane::Stop) ? m_stopsToConfirm + 1 : 1;
    m_requests.add(endsWander ? Step{"W", thenHalt, Step::Lane::Stop, wanderAttempts, {}, robot} : halt);
}

RobotId MotionControl::totalStopTarget() const
{
    return m_state.addressed != RobotId::None || !m_state.swarm.empty() ? RobotId::Everyone : RobotId::None;
}

// There is no break key. Our examples quit on `x`; a late Blackfin halts on `|`, and leaves its prompt on ESC.
std::string MotionControl::quitKeys() const
{
    return m_state.model == Model::Blackfin ? std::string{'|', 'x', escapeKey} : "x";
}

StopSequence MotionControl::emergencyStop() const
{
    // A robot that is sending a picture or wandering may throw a request away, and the guard reads no answers.
    constexpr int attempts = 4;
    if (motion() == Motion::None)
        return {};
    StopSequence steps;
    const auto add = [&steps](const std::string &text, std::chrono::milliseconds pause) {
        steps.push_back({toBytes(asBytes(text)), pause});
    };
    if (m_state.program.isRunning)
        add(quitKeys(), 50ms);
    for (int attempt = 1; attempt <= attempts; ++attempt) {
        if (m_state.robot.isWandering || m_state.isSwarmMoving)
            add(request::addressedTo(totalStopTarget(), "W"), 20ms);
        add(request::addressedTo(totalStopTarget(), request::motors({})), attempt < attempts ? 170ms : 0ms);
    }
    return steps;
}

Result<> MotionControl::stop(StopScope scope, Outbox &out)
{
    const bool isTotal = scope != StopScope::Release;
    const bool wasMoving = motion() != Motion::None;
    forget(out);
    endTransfer(out);
    if (isTotal) {
        m_requests.drop(Step::Lane::Stop);
        m_requests.drop(Step::Lane::Payload);
        m_requests.drop(Step::Lane::Command);
    }
    const bool isSwarm = totalStopTarget() == RobotId::Everyone;
    const RobotId target = isTotal ? totalStopTarget() : m_state.addressed;
    if (m_state.program.isRunning) {
        out.send(asBytes(quitKeys()));
        if (isSwarm)
            out.send(asBytes(request::addressedTo(target, "W") + request::addressedTo(target, request::motors({}))));
        out.note("halt");
        m_isStopUnconfirmed = true;
        if (hasBreakKey)
            return {};
        return fail(Text::tr("a stored program is running and was sent \"x\". If it goes on, power-cycle the robot"));
    }

    // The stop is written at once, whatever is in flight. A busy robot may throw it away, so it is sent again in its
    // turn.
    if (m_state.robot.isWandering || (isTotal && m_state.isSwarmMoving))
        out.send(asBytes(request::addressedTo(target, "W")));
    out.send(asBytes(request::addressedTo(target, request::motors({}))));
    if (m_state.model == Model::Unknown)
        return {};
    m_isStopUnconfirmed = wasMoving;
    const bool endsWander = isTotal && m_state.model == Model::Arm7;
    if (target != RobotId::Everyone || m_state.swarm.empty() || m_state.addressed == RobotId::None)
        addStops(m_state.addressed, endsWander);
    if (target == RobotId::Everyone) {
        for (const RobotId robot : m_state.swarm)
            addStops(robot, endsWander);
    }
    return {};
}

} // namespace binnacle::srv1
