#pragma once

#include "core/base/event.h"
#include "core/families/mavlink/protocol/message.h"

#include <QList>
#include <map>

namespace binnacle::mavlink {

/// Picks from one source's EVENT messages those that tell a person something new. PX4 sends every failing check again
/// whenever any of them changes, and sends many events as a STATUSTEXT too.
class Px4Events {
public:
    struct News {
        std::uint32_t id = 0;
        /// The values are those of MAV_SEVERITY.
        int level = 0;
        /// It is empty for an event that we have no words for.
        QString words;
        Event::Severity highestSeverity = Event::Severity::Fault;
    };

    std::optional<News> add(const Message &message, Timestamp time);
    /// Call this for a text that ends in a tab, which marks it as the twin of the event that follows.
    void expectTwin(Timestamp time, int level) { m_twin = {time, level}; }

    bool operator==(const Px4Events &) const = default;

private:
    [[nodiscard]] bool isResent(const Message &message);
    /// Returns how long ago the id last came, if it has.
    std::optional<Duration> noteSeen(std::uint32_t id, Timestamp time);

    /// Each holds an event's sequence number and its time since boot.
    QList<std::uint64_t> m_latestKeys;
    std::map<std::uint32_t, Timestamp> m_seenTimes;
    std::optional<std::pair<Timestamp, int>> m_twin;
};

} // namespace binnacle::mavlink
