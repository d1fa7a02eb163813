#pragma once

#include "core/device/api/session.h"
#include "core/models/table_model.h"

namespace binnacle {

/// Lists all of a session's events up to its playhead, oldest first.
class EventModel final : public TableModel<Event> {
    Q_OBJECT

public:
    enum Column { TimeColumn, SeverityColumn, TextColumn };

    explicit EventModel(QObject *parent = nullptr);

    /// Call `clear()` before following another session.
    void follow(const Session &session);
    void clear();

private:
    [[nodiscard]] QVariant cellData(const Event &event, int column, int role) const override;
    [[nodiscard]] QString cellText(const Event &event, int column) const;

    Timestamp m_startTime;
    std::size_t m_droppedCount = 0;
};

} // namespace binnacle
