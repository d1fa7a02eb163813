#pragma once

#include "widgets/common/panel.h"

namespace binnacle {

class TreeView;

/// What has happened to a device, and what it has said, up to the playhead. A double click seeks there.
class EventsPanel final : public Panel {
    Q_OBJECT

public:
    EventsPanel();

protected:
    void onSessionChanged() override { m_shown.reset(); }
    void refresh() override;

private:
    TreeView *m_list;
    /// The number of events up to the playhead, and the time of the last, when the list was filled.
    std::optional<std::pair<std::size_t, Timestamp>> m_shown;
};

} // namespace binnacle
