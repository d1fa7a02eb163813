#pragma once

#include <QStringList>

namespace binnacle {

/// Lays the rows out in columns for a terminal. No row has more cells than the first.
QString alignedTable(const QList<QStringList> &rows);
/// The cells are plain text, and are escaped.
QString htmlTable(const QList<QStringList> &rows, const QString &styleClass);

} // namespace binnacle
