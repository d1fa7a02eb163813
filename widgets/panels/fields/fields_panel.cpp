#include "widgets/panels/fields/fields_panel.h"

#include "widgets/common/field_tree.h"

namespace binnacle {

FieldsPanel::FieldsPanel()
    : m_model(new FieldModel(this))
{
    setRefreshInterval(200ms);
    auto *view = new TreeView(tr("Fields"), m_model, tr("Nothing has arrived yet."));
    view->setColumnWidths({0, 15});
    view->openNewRowsTo(-1, 0);
    layOutFieldTree(*view, *this);
}

} // namespace binnacle
