#include "core/flight/checks/finding.h"

#include "core/base/text.h"

#include <cmath>

namespace binnacle {

Evidence Evidence::of(const FlightData &data, const std::vector<QuantityId> &ids)
{
    const DerivedField first = describeQuantity(ids.front().quantity, ids.front().channel);
    // A colon follows the title wherever it is shown.
    Evidence evidence{first.titleText().replace(u": "_s, u", "_s), first.unit.unit};
    for (const QuantityId &id : ids) {
        if (data.series.contains(id))
            evidence.lines.push_back({describeQuantity(id.quantity, id.channel).titleText(), data.shared(id)});
    }
    return evidence;
}

QString Evidence::measurementText() const
{
    if (!measured)
        return {};
    const QString amount = formatAmount(*measured, unit);
    return limit
        ? Text::tr("%1, limit %2 (source: %3)").arg(amount, formatAmount(limit->value, unit), limit->sourceName())
        : amount;
}

QString severityName(Finding::Severity severity)
{
    constexpr std::array names{Text::trNoop("Advice"), Text::trNoop("Warning"), Text::trNoop("Fault")};
    return Text::tr(names[std::size_t(severity)]);
}

std::string_view severityKey(Finding::Severity severity)
{
    constexpr std::array<std::string_view, 3> keys{"advice", "warning", "fault"};
    return keys[std::size_t(severity)];
}

QString formatLength(Duration length)
{
    const auto seconds = std::chrono::round<std::chrono::seconds>(length).count();
    return seconds < 60 ? formatAge(length < 10s ? length : std::chrono::seconds(seconds))
                        : Text::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
}

QString formatAmount(double value, const QString &unit)
{
    // A setting like 14.25 V is given in full. Adding zero turns a negative zero into a plain one.
    const int digits = std::abs(std::remainder(value, 0.01)) < 1e-5 ? 4 : 3;
    const QString number = std::abs(value) >= 100 ? QString::number(value, 'f', 0)
                                                  : QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', digits);
    return unit.isEmpty() || unit == u"°" ? number + unit : number + u' ' + unit;
}

} // namespace binnacle
