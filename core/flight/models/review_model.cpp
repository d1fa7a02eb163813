#include "core/flight/models/review_model.h"

#include "core/flight/report/review_wording.h"

namespace binnacle {

namespace {

std::vector<ReviewItem> flightItemsOf(const VehicleReview &vehicle, Timestamp logStart)
{
    const QList<QStringList> table = flightTableOf(vehicle, logStart);
    std::vector<ReviewItem> items;
    for (qsizetype row = 1; row < table.size(); ++row) {
        QStringList figures;
        for (qsizetype column = 1; column < table[row].size(); ++column) {
            // A figure is never broken across two lines.
            if (table[row][column] != u"–")
                figures << QString(table[0][column] + u' ' + table[row][column]).replace(u' ', QChar::Nbsp);
        }
        const QString heading =
            vehicle.data.airframe.canFly() ? ReviewModel::tr("Flight %1, from %2") : ReviewModel::tr("Run %1, from %2");
        items.push_back({heading.arg(row).arg(table[row][0]), figures.join(u" · "_s), Tone::Normal,
                         vehicle.flights[row - 1].range});
    }
    return items;
}

} // namespace

ReviewModel::ReviewModel(QObject *parent)
    : TableModel({tr("Review")}, parent)
{
}

void ReviewModel::setReview(std::shared_ptr<const LogReview> review, const VehicleReview *vehicle)
{
    remove(0, rowCount());
    m_review = std::move(review);
    if (!vehicle)
        return;
    const Timestamp start = m_review->span.from;
    std::vector<ReviewItem> items;
    items.reserve(vehicle->findings.size());
    for (const Finding &finding : vehicle->findings) {
        items.push_back({u"%1 · %2 · %3"_s.arg(labelOf(finding), finding.title, whenTextOf(finding, start)),
                         finding.summary, toneOf(finding), finding.range, &finding});
    }
    // Many flights would push the findings out of sight.
    const std::vector<ReviewItem> flights = flightItemsOf(*vehicle, start);
    items.insert(flights.size() <= 2 ? items.begin() : items.end(), flights.begin(), flights.end());
    items.push_back(
        {tr("Checked (%1)").arg(vehicle->checked.size()), checkedTitlesOf(*vehicle).join(u", "_s), Tone::Muted});
    if (!vehicle->notChecked.empty())
        items.push_back({tr("Not checked (%1)").arg(vehicle->notChecked.size()),
                         notCheckedTextsOf(*vehicle).join(u'\n'), Tone::Muted});
    if (const QStringList notes = vehicle->data.notes + m_review->notes; !notes.isEmpty())
        items.push_back({tr("About the log"), notes.join(u'\n'), Tone::Muted});
    append(items.begin(), items.end());
}

QVariant ReviewModel::cellData(const ReviewItem &item, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return item.heading;
    // A word joiner keeps a unit like "m/s" on one line.
    case textRole: return QString(item.text).replace(u"m/s"_s, u"m/\u2060s"_s);
    case Qt::AccessibleTextRole: return QString(item.heading + u". "_s + item.text);
    case ToneRole: return int(item.tone);
    default: return {};
    }
}

Tone toneOf(const Finding &finding)
{
    constexpr std::array tones{Tone::Accent, Tone::Warning, Tone::Fault};
    return finding.isConsequence ? Tone::Muted : tones[std::size_t(finding.severity)];
}

} // namespace binnacle
