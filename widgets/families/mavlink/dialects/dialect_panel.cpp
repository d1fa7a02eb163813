#include "widgets/families/mavlink/dialects/dialect_panel.h"

#include "core/base/text.h"
#include "core/families/mavlink/models/dialect_rows.h"
#include "core/families/mavlink/tracker/tracker.h"
#include "widgets/common/controls.h"
#include "widgets/common/field_tree.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"
#include "widgets/families/mavlink/dialects/dialect_menu.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace binnacle::mavlink {

DialectPanel::DialectPanel()
    : m_filter(makeSearchField(tr("Find a message, field, enum or id")))
    , m_tree(new TreeWidget(tr("Definitions"), {tr("Name"), tr("Id, type"), tr("Wire"), tr("File, unit")},
                            tr("No definition matches.")))
    , m_description(new QPlainTextEdit)
{
    m_tree->setColumnWidths({0, 10, 7, 13});
    m_description->setReadOnly(true);
    m_description->setAccessibleName(tr("Description"));
    m_description->setFixedHeight(3 * fontMetrics().height() + 10);
    QPushButton *addButton = makeButton(tr("Add definitions"), tr("Decode with more than the built-in messages"));
    addButton->setMenu(makeDialectMenu(*this));
    connect(m_filter, &QLineEdit::textChanged, this, &DialectPanel::showRows);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { m_description->setPlainText(index.data(PlainToolTipRole).toString()); });

    auto *row = makeRow({{m_filter, 1}, addButton}, {.margins = QMargins(6, 0, 6, 3), .spacing = 6});
    setLayout(makeColumn({row, {m_tree, 1}, m_description}, {.margins = QMargins(), .spacing = 1}));
}

void DialectPanel::onSessionChanged()
{
    const std::shared_ptr<const Dialect> dialect =
        session() ? session()->tracker<MavlinkTracker>().dialect() : Dialect::builtIn();
    if (dialect == std::exchange(m_dialect, dialect))
        return;
    const QStringList files = dialect->fileSummaries() << tr("the built-in set");
    m_description->setPlaceholderText(tr("%1 messages and %2 enums, from %3.")
                                          .arg(dialect->messages().size())
                                          .arg(dialect->enums().size())
                                          .arg(files.join(u"; "_s)));
    showRows();
}

void DialectPanel::showRows()
{
    m_tree->setRows(dialectRows(m_dialect, m_filter->text().trimmed()));
}

} // namespace binnacle::mavlink
