#include "core/families/srv1/driver/poller.h"

#include <ranges>

namespace binnacle::srv1 {

Poller::Poller(const State &state, RequestQueue &requests, MotionControl &motionControl)
    : m_state(state)
    , m_requests(requests)
    , m_motionControl(motionControl)
{
}

std::optional<Step> Poller::nextStep(Timestamp now)
{
    if (m_motionControl.motion() != Motion::None)
        m_lastMovedAt = now;
    if (m_state.frame && std::exchange(m_measuredAt, m_state.frame->time) != m_state.frame->time)
        measure(*m_state.frame);
    if (std::optional<Step> sensor = nextSensor(now))
        return sensor;
    return m_state.hasOneListener() ? nextPicture(now) : std::nullopt;
}

std::optional<Step> Poller::nextSensor(Timestamp now)
{
    struct Poll {
        std::string request;
        Duration interval;
        RobotId robot;
    };
    const RobotId addressed = m_state.addressed;
    std::vector<Poll> polls;
    if (!m_state.hasOneListener())
        polls = {{"V", m_state.isSwarmMoving ? 500ms : 2s, addressed}};
    else if (m_state.model == Model::Arm7)
        polls = {{"B", 250ms, addressed}, {"dr", 1s, addressed}};
    else if (offers(m_state, Feature::Sonar))
        polls = {{"p", 500ms, addressed}, {"D", 10s, addressed}};
    // A robot that hears nothing for itself stops, which is what we want only once we are gone.
    for (const RobotId robot : m_state.swarm) {
        if (m_state.isSwarmMoving && robot != addressed)
            polls.push_back({"dr", 300ms, robot});
    }
    std::erase_if(polls, [this](const Poll &poll) { return m_requests.lacks(poll.request); });
    // With no sensor to ask, something else must feed the failsafe while video is off.
    if (m_state.hasOneListener() && (polls.empty() || polls.front().interval > 500ms))
        polls.push_back(
            {request::failsafe(m_state.model, m_state.robot.isFailsafeOn.value_or(true)), 500ms, addressed});
    for (const Poll &poll : polls) {
        Timestamp &due = m_dueTimes[request::addressedTo(poll.robot, poll.request.substr(0, 1))];
        if (due <= now) {
            due = now + poll.interval;
            return Step{.request = poll.request, .robot = poll.robot};
        }
        m_requests.wakeAt(due);
    }
    return std::nullopt;
}

void Poller::measure(const Frame &frame)
{
    constexpr std::size_t picturesKept = 3;
    // A picture that came after its request was given up on was not timed, and would make any link seem quick.
    if (frame.linkTime == 0s)
        return;
    m_pictureBytes[frame.size.width()] = frame.jpeg->size();
    // The turns of a wandering robot delay its pictures, and say nothing about the link.
    if ((m_state.robot.isWandering || m_state.isSwarmMoving) && !m_secondsPerByte.empty())
        return;
    m_secondsPerByte.push_front(toSeconds(frame.linkTime) / double(frame.jpeg->size()));
    m_secondsPerByte.resize(std::min(m_secondsPerByte.size(), picturesKept));
}

bool Poller::isQuickEnough(QSize size) const
{
    // This is under the 500 ms that a stop may be kept waiting, with room for a busier scene.
    constexpr Duration limit = 470ms;
    if (m_pictureBytes.empty())
        return size.width() <= visionSize.width();
    // The estimate starts from the nearest size seen. A JPEG grows no faster than its area, and shrinks about as fast
    // as its width.
    const auto larger = m_pictureBytes.upper_bound(size.width());
    const auto &[width, bytes] = larger == m_pictureBytes.begin() ? *larger : *std::prev(larger);
    const double scale = double(size.width()) / width;
    return double(bytes) * std::max(scale, scale * scale) * std::ranges::min(m_secondsPerByte) <= toSeconds(limit);
}

std::optional<SizeChoice> Poller::allowedSize(Timestamp now) const
{
    const bool isArm7 = m_state.model == Model::Arm7;
    const bool needsVision = isArm7 && (m_state.driver.followedBin || m_state.robot.isWandering);
    const std::span<const SizeChoice> sizes = sizesOf(m_state.model);
    const int wantedWidth = m_state.driver.wantedSize.value_or(sizes[1].size).width();
    // Staying small for a moment spares the next key press the wait for a large picture.
    const bool isMoving = m_motionControl.motion() != Motion::None || (m_lastMovedAt && now - *m_lastMovedAt < 2s);
    for (const SizeChoice &choice : std::views::reverse(sizes)) {
        const bool suits =
            needsVision ? choice.size == visionSize : choice.size.width() <= wantedWidth || &choice == sizes.data();
        if (suits && (!isMoving || isQuickEnough(choice.size)))
            return choice;
    }
    return std::nullopt;
}

std::optional<Step> Poller::nextPicture(Timestamp now)
{
    const std::optional<SizeChoice> choice = allowedSize(now);
    if (!choice || (!m_state.driver.isVideoOn && !m_state.driver.followedBin))
        return std::nullopt;
    if (m_state.robot.pictureSize != choice->size)
        return Step{{choice->letter}};
    return Step{"I", [this](Outbox &) {
                    askAboutPicture();
                    return Result<>();
                }};
}

void Poller::askAboutPicture()
{
    const DriverState &driver = m_state.driver;
    if (!offers(m_state, Feature::Vision) || (m_state.model == Model::Arm7 && m_state.frame->size != visionSize))
        return;
    if (const std::optional<int> bin = driver.followedBin ? driver.followedBin : driver.watchedBin) {
        const auto steer = [this](Outbox &out) {
            m_motionControl.steer(out);
            return Result<>();
        };
        m_requests.add({request::vision('b', *bin), steer, Step::Lane::Poll});
    }
    if (driver.watchedColumns && offers(m_state, Feature::ColumnScans)) {
        m_requests.add({.request = request::columns(*driver.watchedColumns, driver.watchedBin.value_or(0)),
                        .lane = Step::Lane::Poll});
    }
}

} // namespace binnacle::srv1
