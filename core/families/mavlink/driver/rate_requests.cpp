#include "core/families/mavlink/driver/rate_requests.h"

#include "core/base/text.h"
#include "core/device/api/tracker.h"
#include "core/families/mavlink/protocol/stream_groups.h"

#include <cmath>

namespace binnacle::mavlink {

namespace {

constexpr int resultAccepted = 0;
constexpr int resultTryLater = 1;
constexpr int resultUnsupported = 3;
constexpr int resultInProgress = 5;
constexpr int triesBeforeGivingUp = 3;
constexpr Duration streamTimeout = 5s;

/// Names a message that the status panel needs.
struct Need {
    std::uint32_t messageId;
    int rateHz;
};
constexpr std::array needs{Need{ids::sysStatus, 2}, Need{ids::gpsRawInt, 1}, Need{ids::globalPositionInt, 1}};

// The time counts only up to the vehicle's last frame, because a silence says nothing about its streams.
Duration absenceOf(std::uint32_t messageId, const Component &vehicle)
{
    const LatestMessage *latest = vehicle.find(messageId);
    return vehicle.lastHeard - std::max(vehicle.contactSince, latest ? latest->time : Timestamp());
}

bool isAbsent(std::uint32_t messageId, const Component &vehicle)
{
    // A text is no sign of a stream.
    const bool sendsOnlyHeartbeats = std::ranges::none_of(vehicle.messages, [&vehicle](const LatestMessage &latest) {
        return latest.id != ids::heartbeat && latest.id != ids::statusText && latest.time >= vehicle.contactSince;
    });
    // The heartbeat that ends the wait may come a little early.
    constexpr Duration jitter = 50ms;
    return absenceOf(messageId, vehicle) + jitter >= (sendsOnlyHeartbeats ? 2s : streamTimeout);
}

bool isInContact(const Component &vehicle, Timestamp now)
{
    return now - vehicle.lastHeard <= 1500ms && !vehicle.highLatency;
}

Message groupRequest(const StreamGroup &group, double rateHz)
{
    Message request(*Dialect::builtIn()->find(ids::requestDataStream));
    return request.set("req_stream_id", group.id).set("req_message_rate", rateHz).set("start_stop", rateHz > 0 ? 1 : 0);
}

// PX4 ignores REQUEST_DATA_STREAM. Firmware that speaks version 2 answers every command, so its silence is the link's.
bool needsStreamGroups(const Component &vehicle, std::optional<int> result, Timestamp now)
{
    const bool isUnsupported =
        result ? result == resultUnsupported : !vehicle.hasSpokenVersion2 && isInContact(vehicle, now);
    return isUnsupported && vehicle.autopilot() != Autopilot::Px4;
}

} // namespace

void RateRequests::addForUser(std::uint32_t messageId, double intervalMicroseconds)
{
    // The user's request goes ahead of ours, except one that may be answered at any moment.
    std::erase_if(m_queue, [messageId](const Request &request) {
        return request.reason != Reason::User && request.messageId == messageId && request.tries == 0;
    });
    const auto place = std::ranges::find_if(
        m_queue, [](const Request &request) { return request.reason != Reason::User && request.tries == 0; });
    m_queue.insert(place, {messageId, intervalMicroseconds, Reason::User});
}

void RateRequests::acknowledge(int result)
{
    if (!m_queue.empty() && m_queue.front().tries > 0 && result != resultTryLater && result != resultInProgress)
        m_queue.front().result = result;
}

void RateRequests::clearQueue()
{
    std::erase_if(m_queue, [](const Request &request) { return request.reason != Reason::Restoring; });
    for (Request &request : m_queue)
        request.tries = 0;
    m_retryTime = {};
}

bool RateRequests::hasUserRequest() const
{
    return std::ranges::count(m_queue, Reason::User, &Request::reason) > 0;
}

std::vector<Message> RateRequests::update(const Component &vehicle, Outbox &out)
{
    const Timestamp now = out.now();
    const bool isContactBroken = now - vehicle.lastHeard > longestGapInContact;
    // An answer to a request that is dropped here may still come, so the next request keeps to `m_retryTime`.
    std::erase_if(m_queue, [&](const Request &request) {
        const LatestMessage *latest = vehicle.find(request.messageId);
        const bool hasArrived = latest && latest->time >= m_lastAskedTime;
        return request.reason == Reason::Absent && !request.result
            && (hasArrived || isContactBroken || vehicle.contactSince > m_lastAskedTime);
    });
    if (m_queue.empty() && isInContact(vehicle, now))
        restoreUserRates(vehicle, now);
    if (m_queue.empty() && isInContact(vehicle, now))
        askForWhatIsAbsent(vehicle, now);

    std::vector<Message> messages;
    const auto isDueNow = [&] {
        return !m_queue.empty() && now >= m_retryTime
            && (m_queue.front().reason == Reason::User || isInContact(vehicle, now));
    };
    if (!m_queue.empty() && (m_queue.front().result || (isDueNow() && m_queue.front().tries == triesBeforeGivingUp)))
        messages = finishRequest(vehicle, out);
    if (isDueNow()) {
        Request &request = m_queue.front();
        Message &command = messages.emplace_back(*Dialect::builtIn()->find(ids::commandLong));
        command.set("command", setMessageInterval).set("confirmation", request.tries++);
        command.set("param1", request.messageId).set("param2", request.intervalMicroseconds);
        m_retryTime = now + 1s;
    }
    return messages;
}

void RateRequests::restoreUserRates(const Component &vehicle, Timestamp now)
{
    // The wait lets the firmware finish starting, and lets its uptime disprove a restart that was only suspected.
    const bool hasRestarted = vehicle.restartTime && vehicle.lastHeard - *vehicle.restartTime >= 1900ms;
    for (auto &[messageId, rate] : m_userRates) {
        // A restart may leave no other trace than that a message stops.
        const LatestMessage *latest = vehicle.find(messageId);
        const bool hasStopped = rate.intervalMicroseconds > 0 && latest && latest->time > rate.setTime
            && absenceOf(messageId, vehicle) > streamTimeout + 3 * fromSeconds(rate.intervalMicroseconds / 1e6);
        if (hasStopped || (hasRestarted && rate.setTime <= vehicle.restartTime)) {
            rate.setTime = now;
            m_queue.push_back({messageId, rate.intervalMicroseconds, Reason::Restoring});
        }
    }
}

void RateRequests::askForWhatIsAbsent(const Component &vehicle, Timestamp now)
{
    const auto isWanted = [&](std::uint32_t id) { return isAbsent(id, vehicle) && !m_userRates.contains(id); };
    const bool hasJustAsked = m_lastAskedTime >= vehicle.contactSince && now - m_lastAskedTime < 2 * streamTimeout;
    // A vehicle that sends SYS_STATUS has been set up by somebody, and its link is not ours to load further.
    if (hasJustAsked || !isWanted(ids::sysStatus))
        return;
    m_lastAskedTime = now;
    for (const Need &need : needs) {
        if (isWanted(need.messageId))
            m_queue.push_back({need.messageId, 1e6 / need.rateHz, Reason::Absent});
    }
}

std::vector<Message> RateRequests::finishRequest(const Component &vehicle, Outbox &out)
{
    const Request request = m_queue.front();
    m_queue.pop_front();
    m_retryTime = {};
    if (request.reason == Reason::Absent) {
        if (request.result == resultAccepted || request.messageId != ids::sysStatus)
            return {};
        // Firmware that does not know the command for one message will not know it for the others.
        std::erase_if(m_queue, [](const Request &other) { return other.reason == Reason::Absent; });
        return groupRequestsForWhatIsAbsent(vehicle);
    }

    std::vector<Message> messages;
    const double microseconds = request.intervalMicroseconds;
    const StreamGroup *group = StreamGroup::holding(request.messageId);
    // A group has no default to go back to.
    if (group && microseconds != 0 && needsStreamGroups(vehicle, request.result, out.now())) {
        const double rateHz = microseconds < 0 ? 0 : std::max(std::round(1e6 / microseconds), 1.0);
        messages.push_back(groupRequest(*group, rateHz));
        if (request.reason == Reason::User)
            out.say(Text::tr("%1 sets rates only by group, so all of stream group %2 was asked for at %3 Hz")
                        .arg(vehicle.name(), QString::number(group->id), QString::number(rateHz)));
    } else if (request.result != resultAccepted) {
        const QString reason = request.result
            ? Text::tr("%1 refused, with result %2").arg(vehicle.name()).arg(*request.result)
            : Text::tr("%1 did not answer").arg(vehicle.name());
        if (request.reason == Reason::User)
            out.reportFailure(reason);
        else
            out.addEvent({out.now(),
                          Event::Severity::Warning,
                          "mavlink.rate_not_restored",
                          Text::trNoop("The rate of message %1 was not restored: %2"),
                          {QString::number(request.messageId), reason}});
        return {};
    }
    m_userRates[request.messageId] = {microseconds, out.now()};
    return messages;
}

// A group of which any message arrives is left alone, since our rate could be lower than its present one.
std::vector<Message> RateRequests::groupRequestsForWhatIsAbsent(const Component &vehicle) const
{
    const auto isUnused = [&](std::uint32_t id) {
        const LatestMessage *latest = vehicle.find(id);
        const bool isArriving =
            latest && latest->time >= std::max(vehicle.contactSince, vehicle.lastHeard - streamTimeout);
        return !isArriving && !m_userRates.contains(id);
    };
    std::vector<Message> messages;
    const StreamGroup *previous = nullptr;
    for (const Need &need : needs) {
        const StreamGroup *group = StreamGroup::holding(need.messageId);
        if (std::exchange(previous, group) != group && vehicle.autopilot() != Autopilot::Px4
            && std::ranges::all_of(group->messageIds, isUnused))
            messages.push_back(groupRequest(*group, need.rateHz));
    }
    return messages;
}

} // namespace binnacle::mavlink
