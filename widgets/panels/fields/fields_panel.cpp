#include "widgets/panels/fields/fields_panel.h"

#include "widgets/common/field_tree.h"

#include <QLineEdit>

namespace binnacle {

FieldsPanel::FieldsPanel()
    : m_model(new FieldModel(this))
{
    setRefreshInterval(200ms);
    auto *view = new TreeView(tr("Fields"), m_model, tr("Nothing has arrived yet."));
    view->setColumnWidths({0, 15});
    view->openNewRowsTo(-1, 0);
    offerFieldsToPlots(*view, *this);
    QLineEdit *filter = view->makeFilterField(tr("Find a topic or a field"));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(filter);
    layout->addWidget(view);
}

} // namespace binnacle
