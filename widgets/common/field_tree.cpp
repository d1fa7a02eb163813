#include "widgets/common/field_tree.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace binnacle {

void offerFieldsToPlots(TreeView &tree, Panel &panel)
{
    QObject::connect(&tree, &TreeView::activated, &panel, [&panel](const QModelIndex &index) {
        if (const QVariant field = index.data(FieldRole); field.isValid())
            emit panel.plotRequested(field.value<FieldReference>());
    });
}

void layOutFieldTree(TreeView &tree, Panel &panel)
{
    offerFieldsToPlots(tree, panel);
    QLineEdit *filter = tree.makeFilterField(Text::tr("Find a topic or a field"));
    panel.setLayout(makeColumn({filter, &tree}, {.margins = QMargins(6, 2, 6, 4), .spacing = 4}));
}

QLineEdit *makeSearchField(const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    describe(field, Text::tr("Filter"), placeholder);
    return field;
}

} // namespace binnacle
