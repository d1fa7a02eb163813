#pragma once

#include "core/device/api/session.h"
#include "core/flight/health/health_history.h"
#include "core/models/table_model.h"

#include <QPointer>

namespace binnacle {

/// Lists every change of a sensor's state, with what the vehicle said at the time.
class HealthChangeModel final : public TableModel<HealthHistory::Change> {
    Q_OBJECT

public:
    enum Column { TimeColumn, ChangeColumn };

    explicit HealthChangeModel(QObject *parent = nullptr);

    /// Call `clear()` first if the history has begun afresh. `speaker` is the vehicle's `Origin::label()`.
    void follow(const HealthHistory &history, const Session &session, const std::string &speaker, bool areInferred);
    void clear();

private:
    [[nodiscard]] QVariant cellData(const HealthHistory::Change &change, int column, int role) const override;
    [[nodiscard]] QString describe(const HealthHistory::Change &change) const;

    QPointer<const Session> m_session;
    std::string m_speaker;
    Timestamp m_startTime;
    std::size_t m_changesRead = 0;
    std::size_t m_eventCount = 0;
};

} // namespace binnacle
