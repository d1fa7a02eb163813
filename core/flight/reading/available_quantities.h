#pragma once

#include "core/device/api/session.h"
#include "core/flight/flight_tracker.h"

namespace binnacle {

/// Knows which vehicles and flight quantities a session has, over all of its log. Finding that out decodes a record of
/// every topic, so all who ask share one answer, and a live session's is renewed only once a second.
class AvailableQuantities final : public QObject {
    Q_OBJECT

public:
    /// The session must be one of vehicles. It owns the result.
    static const AvailableQuantities &of(Session &session);

    /// The revision changes whenever the answers may have.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    /// Returns the tracker that has seen the most of the session.
    [[nodiscard]] const FlightTracker &tracker() const;
    [[nodiscard]] const Schema &schema() const { return m_schema; }
    /// Returns the key to ask the session for, if the vehicle gives the quantity. The name is like "roll".
    [[nodiscard]] std::optional<SeriesKey> sourceOf(const std::string &name, const Origin &vehicle) const;

private:
    explicit AvailableQuantities(Session &session);
    void renew(const Session &session);

    Schema m_schema;
    std::vector<Record> m_inputs;
    Timestamp m_renewalTime;
    std::uint64_t m_revision = 0;
};

} // namespace binnacle
