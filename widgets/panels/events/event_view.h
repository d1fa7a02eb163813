#pragma once

#include "core/models/event_model.h"
#include "widgets/common/tree_view.h"

namespace binnacle {

/// Lists events, with a line between those before the playhead and those after it.
class EventView final : public TreeView {
    Q_OBJECT

public:
    explicit EventView(EventModel *events);

    /// The view scrolls to keep the line in sight, except under the pointer. A live device has no playhead.
    void setPlayhead(std::optional<Timestamp> time);
    /// Returns how many rows lie at or before the playhead. There is no such count while they are not in time order.
    [[nodiscard]] std::optional<int> passedRowCount() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Timestamp> m_playhead;
    std::optional<int> m_passedRowCount;
};

} // namespace binnacle
