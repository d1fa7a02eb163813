#include "widgets/common/field_tree.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QLineEdit>

namespace binnacle {

void offerFieldsToPlots(TreeView &tree, Panel &panel)
{
    tree.rows().setDragFormat(FieldReference::mimeType);
    QObject::connect(&tree, &TreeView::activated, &panel, [&panel](const QModelIndex &index) {
        for (const FieldReference &field : FieldReference::fromLines(index.data(TreeModel::DragDataRole).toByteArray()))
            emit panel.plotRequested(field);
    });
}

QLineEdit *makeFilterField(const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    describe(field, Text::tr("Filter"), placeholder);
    return field;
}

bool matchesFilter(std::string_view name, const QString &filter)
{
    return filter.isEmpty() || toQString(name).contains(filter, Qt::CaseInsensitive);
}

} // namespace binnacle
