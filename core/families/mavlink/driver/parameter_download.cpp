#include "core/families/mavlink/driver/parameter_download.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

std::vector<Message> ParameterDownload::update(const ParameterSet &known, Timestamp now)
{
    constexpr Duration patience = 1s;
    constexpr int attemptLimit = 10;
    // The link is shared with the pilot's station, so only a few are asked for at a time.
    constexpr std::size_t batchSize = 10;
    const QBitArray &received = known.receivedIndexes;
    // Until our request has gone out, what was received is from an earlier download.
    const qsizetype receivedCount = m_lastActivity ? received.count(true) : 0;
    if (std::exchange(m_receivedCount, receivedCount) != receivedCount) {
        m_lastActivity = now;
        m_unansweredCount = 0;
    }
    if (receivedCount > 0 && receivedCount == received.size())
        m_outcome = Result<>();
    const bool isAnswered = m_awaitedCount && receivedCount >= *m_awaitedCount;
    if (m_outcome || (m_lastActivity && now - *m_lastActivity < patience && !isAnswered))
        return {};
    if (m_unansweredCount++ == attemptLimit) {
        m_outcome =
            fail(receivedCount == 0
                     ? Text::tr("The vehicle did not answer the request for its parameters")
                     : Text::tr("%1 of the %2 parameters did not come").arg(known.missingCount()).arg(received.size()));
        return {};
    }
    m_lastActivity = now;
    if (receivedCount == 0)
        return {Message(*Dialect::builtIn()->find(ids::paramRequestList))};
    std::vector<Message> requests;
    for (qsizetype tried = 0; tried < received.size() && requests.size() < batchSize; ++tried) {
        if (const qsizetype index = m_nextIndex++ % received.size(); !received.testBit(index))
            requests.emplace_back(*Dialect::builtIn()->find("PARAM_REQUEST_READ")).set("param_index", double(index));
    }
    m_awaitedCount = receivedCount + std::ssize(requests);
    return requests;
}

} // namespace binnacle::mavlink
