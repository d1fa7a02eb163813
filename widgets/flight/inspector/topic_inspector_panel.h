#pragma once

#include "core/flight/models/topic_model.h"
#include "widgets/common/panel.h"

namespace binnacle {

/// This is the Inspector of an onboard log: every topic and instance at the playhead, with rates, units and raw values.
class TopicInspectorPanel final : public Panel {
    Q_OBJECT

public:
    /// Returns whether the session is an onboard log's.
    static bool canShow(const Session &session);

    TopicInspectorPanel();

protected:
    void refresh() override { m_model->follow(*session()); }

private:
    TopicModel *m_model;
};

} // namespace binnacle
