#include "core/flight/models/review_row_model.h"

namespace binnacle {

ReviewRowModel::ReviewRowModel(const QString &folder, QObject *parent)
    : TableModel({tr("Log"), tr("Result"), tr("Date"), tr("Vehicle"), tr("Flight time"), tr("Trouble with")}, parent)
    , m_folder(folder)
{
}

QString ReviewRowModel::textOf(const ReviewRow &row, int column) const
{
    switch (column) {
    case LogColumn: return printable(m_folder.relativeFilePath(QFileInfo(row.path).absoluteFilePath()));
    case ResultColumn: return row.statusText();
    case DateColumn: return row.date;
    case VehicleColumn: return row.vehicle;
    case FlightTimeColumn: return row.flightTime > 0s ? formatClock(row.flightTime) : QString();
    default: return row.status == ReviewRow::Status::Unreadable ? printable(row.verdict) : row.troubles.join(u", "_s);
    }
}

QVariant ReviewRowModel::cellData(const ReviewRow &row, int column, int role) const
{
    constexpr std::array tones{Tone::Muted, Tone::Good, Tone::Warning, Tone::Warning, Tone::Fault};
    switch (role) {
    case Qt::DisplayRole: return textOf(row, column);
    case SortRole:
        if (column == ResultColumn)
            return -int(row.status);
        return column == FlightTimeColumn ? QVariant(toSeconds(row.flightTime)) : QVariant();
    case FilterRole:
        return QStringList{textOf(row, LogColumn), row.statusText(), row.date, row.vehicle, textOf(row, TroubleColumn)}
            .join(u' ');
    case ToneRole: return int(column == ResultColumn ? tones[std::size_t(row.status)] : Tone::Normal);
    case PayloadRole: return row.path;
    case PlainToolTipRole: return row.verdict;
    default: return {};
    }
}

} // namespace binnacle
