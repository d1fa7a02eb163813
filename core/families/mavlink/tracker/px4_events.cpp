#include "core/families/mavlink/tracker/px4_events.h"

#include "core/families/mavlink/tracker/px4_event_table.h"

#include <algorithm>

namespace binnacle::mavlink {

bool Px4Events::isResent(const Message &message)
{
    constexpr std::size_t keyLimit = 256;
    const std::uint64_t key = toBits(message.number("event_time_boot_ms")) << 16 | toBits(message.number("sequence"));
    if (std::ranges::find(m_latestKeys, key) != m_latestKeys.end())
        return true;
    if (m_latestKeys.size() == keyLimit)
        m_latestKeys.pop_front();
    m_latestKeys.push_back(key);
    return false;
}

std::optional<Duration> Px4Events::noteSeen(std::uint32_t id, Timestamp time)
{
    constexpr std::size_t idLimit = 512;
    if (m_seenTimes.size() == idLimit && !m_seenTimes.contains(id))
        m_seenTimes.clear();
    const auto [seen, isNew] = m_seenTimes.try_emplace(id, time);
    return isNew ? std::nullopt : std::optional(time - std::exchange(seen->second, time));
}

std::optional<Px4Events::News> Px4Events::add(const Message &message, Timestamp time)
{
    using Kind = Px4EventWords::Kind;
    constexpr int debugLevel = 7;
    // The low half is the level that is meant for a ground station.
    News news{std::uint32_t(toBits(message.number("id"))), int(toBits(message.number("log_levels")) & 15)};
    if (news.level > debugLevel || isResent(message))
        return std::nullopt;
    const Px4EventWords *known = Px4EventWords::find(news.id);
    const std::optional<Duration> sinceLast = noteSeen(news.id, time);
    if (known)
        news.words = known->textOf(message);

    if (known && known->kind == Kind::ModeCheck) {
        news.highestSeverity = Event::Severity::Info;
        return sinceLast ? std::nullopt : std::optional(news);
    }
    if (known && known->kind == Kind::Check)
        return sinceLast && sinceLast < 1min ? std::nullopt : std::optional(news);

    if (m_twin && time - m_twin->first <= 500ms && m_twin->second == news.level) {
        m_twin.reset();
        // The text has raised the alert, but only the event names a failsafe's cause.
        news.highestSeverity = Event::Severity::Warning;
        return known && known->causeOffset ? std::optional(news) : std::nullopt;
    }
    return !known && sinceLast && sinceLast < 1min ? std::nullopt : std::optional(news);
}

} // namespace binnacle::mavlink
