#pragma once

#include "core/models/event_model.h"
#include "widgets/common/panel.h"

namespace binnacle {

/// Shows what has happened to a device, and what it has said, up to the playhead. A double click seeks there.
class EventsPanel final : public Panel {
    Q_OBJECT

public:
    EventsPanel();

protected:
    void onSessionChanged() override { m_model->clear(); }
    void refresh() override { m_model->follow(*session()); }

private:
    EventModel *m_model;
};

} // namespace binnacle
