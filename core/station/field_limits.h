#pragma once

#include "core/series/field_reference.h"
#include "core/station/alerts.h"
#include "core/station/fleet.h"

#include <QJsonArray>

namespace binnacle {

/// Represents the range that the user wants a field or an expression to stay in, in the unit that it is shown in.
struct FieldLimit {
    bool operator==(const FieldLimit &) const = default;

    FieldReference field;
    std::optional<double> lowest;
    std::optional<double> highest;
};

/// Checks every value of the live devices against the user's limits, and raises an alert when one is passed.
class FieldLimits final : public QObject {
    Q_OBJECT

public:
    /// A value that hovers about a limit raises one alert: it must keep inside for this long before the next.
    static constexpr Duration calmPeriod = 5s;

    FieldLimits(Fleet &fleet, Alerts &alerts);

    [[nodiscard]] const std::vector<FieldLimit> &all() const { return m_limits; }
    /// Replaces any other on the same field. One with neither end only removes that.
    void set(FieldLimit limit);

    [[nodiscard]] QJsonArray toJson() const;
    void restore(const QJsonArray &saved);

signals:
    void changed();

private:
    struct Watch {
        FieldLimit limit;
        QPointer<LiveSession> device;
        FieldUnit unit;
        std::shared_ptr<const Series> series;
        Timestamp checkedUpTo;
        std::optional<Timestamp> lastBreach;
    };

    void rebuildWatches();
    void check(Watch &watch);

    Fleet &m_fleet;
    Alerts &m_alerts;
    std::vector<FieldLimit> m_limits;
    std::vector<Watch> m_watches;
};

} // namespace binnacle
