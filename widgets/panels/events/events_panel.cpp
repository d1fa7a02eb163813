#include "widgets/panels/events/events_panel.h"

#include "widgets/common/field_tree.h"

#include <QLineEdit>

namespace binnacle {

EventsPanel::EventsPanel()
    : m_model(new EventModel(this))
{
    setRefreshInterval(200ms);
    auto *view =
        new TreeView(tr("Events"), m_model, tr("Mode changes, faults and the robot's own messages appear here."));
    view->setColumnWidths({8, 7, 0});
    view->setFollowsEnd(true);
    connect(view, &TreeView::activated, this,
            [this](const QModelIndex &index) { emit seekRequested(index.data(TimeRole).value<Timestamp>()); });
    QLineEdit *filter = view->makeFilterField(tr("Find an event"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(filter);
    layout->addWidget(view);
}

} // namespace binnacle
