#include "core/log/replay/player.h"

#include <algorithm>

namespace binnacle {

PlaybackStep PlaybackStep::from(Timestamp position, Duration travel, TimeRange span, std::optional<TimeRange> loop,
                                std::span<const TimeRange> gapsToSkip)
{
    const bool isForward = travel >= 0s;
    Timestamp next = position + travel;
    const auto gap = std::ranges::upper_bound(gapsToSkip, next, {}, &TimeRange::to);
    if (gap != gapsToSkip.end() && gap->from < next)
        next = isForward ? gap->to : gap->from;
    if (loop && !loop->contains(next))
        return {isForward ? loop->from : loop->to};
    return {std::clamp(next, span.from, span.to), !loop && (isForward ? next >= span.to : next <= span.from)};
}

Player::Player(Timeline &timeline)
    : m_timeline(timeline)
{
    m_timer.setInterval(40ms);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
    connect(&timeline, &Timeline::originChanged, this, [this] { setLoop(std::nullopt); });
}

void Player::play(Direction direction)
{
    const TimeRange span = m_timeline.span();
    const bool isForward = direction == Direction::Forward;
    if (m_timeline.isComplete() && m_timeline.position() == (isForward ? span.to : span.from))
        m_timeline.seek(isForward ? span.from : span.to);
    m_direction = direction;
    m_lastTick = currentTime();
    m_timer.start();
    emit changed();
}

void Player::pause()
{
    m_timer.stop();
    emit changed();
}

void Player::setSpeed(double factor)
{
    m_speed = std::clamp(factor, slowest, fastest);
    emit changed();
}

void Player::setLoop(std::optional<TimeRange> range)
{
    m_loop = range && range->length() > 0s ? range : std::nullopt;
    emit changed();
}

void Player::setSkipsGaps(bool skipsGaps)
{
    m_skipsGaps = skipsGaps;
    emit changed();
}

void Player::tick()
{
    const Timestamp now = currentTime();
    const Duration travel = fromSeconds(toSeconds(now - std::exchange(m_lastTick, now)) * m_speed) * int(m_direction);
    if (!m_timeline.hasData() && !m_timeline.isComplete())
        return;
    const std::vector<TimeRange> gaps = m_skipsGaps ? m_timeline.gaps() : std::vector<TimeRange>();
    const PlaybackStep step = PlaybackStep::from(m_timeline.position(), travel, m_timeline.span(), m_loop, gaps);
    m_timeline.seek(step.position);
    if (step.hasReachedEdge && (m_timeline.isComplete() || m_direction == Direction::Backward))
        pause();
}

} // namespace binnacle
