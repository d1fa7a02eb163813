#include "widgets/families/helm/tables.h"

#include "widgets/common/controls.h"

#include <QHeaderView>
#include <QTableWidget>

namespace binnacle::helm {

void styleTable(QTableView *table, const QString &name, const QString &toolTip)
{
    describe(table, name, toolTip);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
}

QTableWidget *makeTable(const QString &name, const QString &toolTip, const QStringList &headings)
{
    auto *table = new QTableWidget(0, int(headings.size()));
    table->setHorizontalHeaderLabels(headings);
    styleTable(table, name, toolTip);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

void setCell(QTableWidget *table, int row, int column, const QString &text, theme::Role role)
{
    QTableWidgetItem *item = table->item(row, column);
    if (!item) {
        item = new QTableWidgetItem;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        table->setItem(row, column, item);
    }
    item->setText(text);
    item->setData(Qt::ForegroundRole, role == theme::Role::Text ? QVariant() : QBrush(theme::color(role)));
}

} // namespace binnacle::helm
