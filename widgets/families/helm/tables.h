#pragma once

#include "widgets/common/theme.h"

class QTableView;
class QTableWidget;

namespace binnacle::helm {

/// Compact rows that are selected whole.
void styleTable(QTableView *table, const QString &name, const QString &toolTip);
QTableWidget *makeTable(const QString &name, const QString &toolTip, const QStringList &headings);
void setCell(QTableWidget *table, int row, int column, const QString &text, theme::Role role = theme::Role::Text);

} // namespace binnacle::helm
