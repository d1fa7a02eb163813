#include "core/station/field_limits.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"

#include <QLocale>

namespace binnacle {

FieldLimits::FieldLimits(Fleet &fleet, Alerts &alerts)
    : m_fleet(fleet)
    , m_alerts(alerts)
{
    connect(&fleet, &Fleet::devicesChanged, this, &FieldLimits::rebuildWatches);
    connect(&fleet, &Fleet::deviceAdded, this, [this](LiveSession *device) {
        connect(device, &Session::updated, this, [this, device] {
            for (Watch &watch : m_watches) {
                if (watch.device == device)
                    check(watch);
            }
        });
    });
}

void FieldLimits::set(FieldLimit limit)
{
    // A field may have been dragged from a log, but only live devices are watched.
    limit.field.source.clear();
    std::erase_if(m_limits, [&limit](const FieldLimit &other) { return other.field == limit.field; });
    if (limit.lowest || limit.highest)
        m_limits.push_back(limit);
    rebuildWatches();
    emit changed();
}

QJsonArray FieldLimits::toJson() const
{
    QJsonArray saved;
    for (const FieldLimit &limit : m_limits) {
        QJsonObject object = limit.field.toJson();
        if (limit.lowest)
            object[u"lowest"] = *limit.lowest;
        if (limit.highest)
            object[u"highest"] = *limit.highest;
        saved << object;
    }
    return saved;
}

void FieldLimits::restore(const QJsonArray &saved)
{
    const auto endIn = [](const QJsonValue &value) {
        return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
    };
    for (const auto &value : saved) {
        const QJsonObject object = value.toObject();
        set({FieldReference::fromJson(object), endIn(object[u"lowest"]), endIn(object[u"highest"])});
    }
}

void FieldLimits::rebuildWatches()
{
    const std::vector<Watch> previous = std::exchange(m_watches, {});
    for (const FieldLimit &limit : m_limits) {
        LiveSession *device = m_fleet.find(limit.field.device);
        if (!device || device->kind() != limit.field.kind)
            continue;
        const auto isSame = [&](const Watch &watch) { return watch.device == device && watch.limit == limit; };
        if (const auto kept = std::ranges::find_if(previous, isSame); kept != previous.end()) {
            m_watches.push_back(*kept);
            continue;
        }
        const BoundField bound = BoundField::of(*device, limit.field);
        if (bound.series)
            m_watches.push_back({limit, device, bound.unit, bound.series, device->now()});
    }
}

void FieldLimits::check(Watch &watch)
{
    // Which robot or instance an expression means is known only once it has been heard.
    if (!watch.limit.field.expression.isEmpty() && watch.series->isEmpty())
        watch.series = BoundField::of(*watch.device, watch.limit.field).series;
    const Series &series = *watch.series;
    const auto shown = [&watch](double value) {
        return (QLocale().toString(value, 'g', 8) + u' ' + watch.unit.unit).trimmed();
    };
    for (std::size_t i = series.countUpTo(watch.checkedUpTo); i < series.size(); ++i) {
        const auto [time, raw] = series[i];
        const double value = raw * watch.unit.scale;
        const bool isLow = watch.limit.lowest && value < *watch.limit.lowest;
        const bool isHigh = watch.limit.highest && value > *watch.limit.highest;
        watch.checkedUpTo = time;
        if (!isLow && !isHigh) {
            if (watch.lastBreach && time - *watch.lastBreach >= calmPeriod && !std::isnan(value))
                watch.lastBreach.reset();
        } else if (!std::exchange(watch.lastBreach, time)) {
            const QString text =
                isLow ? tr("%1 is %2, below your limit of %3") : tr("%1 is %2, above your limit of %3");
            m_alerts.raise(time, watch.device->name(),
                           text.arg(watch.limit.field.label(), shown(value),
                                    shown(isLow ? *watch.limit.lowest : *watch.limit.highest)));
        }
    }
}

} // namespace binnacle
