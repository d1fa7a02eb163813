#include "widgets/flight/inspector/topic_inspector_panel.h"

#include "core/flight/onboard/onboard_tracker.h"
#include "widgets/common/field_tree.h"

namespace binnacle {

bool TopicInspectorPanel::canShow(const Session &session)
{
    return dynamic_cast<const onboard::OnboardTracker *>(&session.tracker()) != nullptr;
}

TopicInspectorPanel::TopicInspectorPanel()
    : m_model(new TopicModel(this))
{
    setRefreshInterval(200ms);
    auto *view = new TreeView(tr("Topics"), m_model, tr("Nothing has been logged by this time."));
    view->setColumnWidths({0, 14, 12, 5});
    view->openNewRowsTo(-1, 0);
    layOutFieldTree(*view, *this);
}

} // namespace binnacle
