#pragma once

#include "core/device/api/driver.h"
#include "core/families/mavlink/tracker/component.h"

#include <deque>

namespace binnacle::mavlink {

/// Decides which message rates to ask of one vehicle, and sees each request through.
/// A rate holds for the whole link, the pilot's station included, so nothing that arrives is asked for unbidden.
class RateRequests {
public:
    static constexpr int setMessageInterval = 511;

    /// The interval is 0 for the vehicle's default, and -1 to stop the message.
    void addForUser(std::uint32_t messageId, double intervalMicroseconds);
    /// Takes the result of a COMMAND_ACK that is meant for us. The next `update()` acts on it.
    void acknowledge(int result);
    /// Returns the messages to send, without their target.
    [[nodiscard]] std::vector<Message> update(const Component &vehicle, Outbox &out);
    /// Call this when the link opens. The rates that the user has set are remembered, and are still restored.
    void clearQueue();

    [[nodiscard]] bool hasUserRequest() const;

private:
    enum class Reason { User, Restoring, Absent };

    /// Represents one SET_MESSAGE_INTERVAL. Its answer does not say which message it was about, so they go one at a
    /// time.
    struct Request {
        std::uint32_t messageId = 0;
        double intervalMicroseconds = 0;
        Reason reason = Reason::User;
        int tries = 0;
        std::optional<int> result;
    };

    struct UserRate {
        double intervalMicroseconds = 0;
        Timestamp setTime;
    };

    void restoreUserRates(const Component &vehicle, Timestamp now);
    void askForWhatIsAbsent(const Component &vehicle, Timestamp now);
    [[nodiscard]] std::vector<Message> finishRequest(const Component &vehicle, Outbox &out);
    [[nodiscard]] std::vector<Message> groupRequestsForWhatIsAbsent(const Component &vehicle) const;

    std::deque<Request> m_queue;
    std::map<std::uint32_t, UserRate> m_userRates;
    Timestamp m_retryTime;
    Timestamp m_lastAskedTime;
};

} // namespace binnacle::mavlink
