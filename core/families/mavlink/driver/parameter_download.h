#pragma once

#include "core/base/result.h"
#include "core/families/mavlink/protocol/message.h"
#include "core/flight/parameters/parameter_set.h"

namespace binnacle::mavlink {

/// Reads all of one vehicle's parameters: it asks for the list, and then for each one that was lost on the way.
class ParameterDownload {
public:
    /// Returns the requests to send now, which lack only their target.
    [[nodiscard]] std::vector<Message> update(const ParameterSet &known, Timestamp now);
    /// This is set once all have come, or the vehicle has stopped answering.
    [[nodiscard]] const std::optional<Result<>> &outcome() const { return m_outcome; }

private:
    std::optional<Result<>> m_outcome;
    /// This is when the last request went out, or the last parameter came.
    std::optional<Timestamp> m_lastActivity;
    qsizetype m_receivedCount = 0;
    int m_unansweredCount = 0;
    /// The requests go round the missing ones, so that one which never comes does not hold up the rest.
    qsizetype m_nextIndex = 0;
    /// The last requests are all answered once so many have come.
    std::optional<qsizetype> m_awaitedCount;
};

} // namespace binnacle::mavlink
