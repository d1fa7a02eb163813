#include "widgets/panels/plots/plot_line.h"

#include "core/base/text.h"
#include "core/device/api/value_names.h"
#include "core/models/bound_field.h"

#include <cmath>

namespace binnacle {

namespace {

const BitTally &tallyOf(const std::shared_ptr<const Series> &series, BitTallies &tallies)
{
    std::erase_if(tallies, [](const auto &entry) { return entry.first.expired(); });
    BitTally &tally = tallies[series];
    if (tally.revision != series->revision())
        tally = {series->revision()};
    for (; tally.sampleCount < series->size(); ++tally.sampleCount) {
        if (const double value = (*series)[tally.sampleCount].value; std::isfinite(value)) {
            tally.everSet |= bitsOfSample(value);
            tally.alwaysSet &= bitsOfSample(value);
        }
    }
    return tally;
}

/// Each flag that changes gets a lane, and those that are always set share one.
std::vector<Trace::Flag> flagLanesOf(const BitTally &tally, const ValueNames &known)
{
    std::vector<Trace::Flag> lanes;
    QStringList steadyNames;
    for (int bit = 0; bit < 64; ++bit) {
        const std::uint64_t mask = 1ULL << bit;
        const QString name = printable(known.names.value(mask, Text::tr("bit %1").arg(bit)));
        if (tally.alwaysSet & mask)
            steadyNames << name;
        else if (tally.everSet & mask)
            lanes.push_back({name, mask});
    }
    if (!steadyNames.isEmpty())
        lanes.push_back({Text::tr("Always set: %1").arg(steadyNames.join(u", "_s)), tally.alwaysSet});
    return lanes;
}

void nameValues(Trace &trace, const Session &device, const SeriesKey &key, BitTallies &tallies)
{
    const Schema schema = device.schema();
    const auto *source = dynamic_cast<const ValueNameSource *>(&device.family());
    const ValueNames known = source ? source->valueNamesOf(schema.lastState(), key) : ValueNames();
    if (!schema.valueName(key, 0).isEmpty()) {
        trace.nameOf = [schema, key](double value) { return schema.valueName(key, value); };
    } else if (known.areFlags) {
        trace.nameOf = [](double value) { return u"0x"_s + QString::number(bitsOfSample(value), 16).toUpper(); };
        trace.flags =
            trace.absence.isEmpty() ? flagLanesOf(tallyOf(trace.series, tallies), known) : std::vector<Trace::Flag>();
    } else if (!known.names.isEmpty()) {
        trace.nameOf = [known](double value) {
            return printable(known.names.value(bitsOfSample(value), QString::number(value)));
        };
    }
}

bool couldHave(const Session &device, const FieldReference &field)
{
    return device.kind() == field.kind || device.family().info().derivedTopic.find(field.key.topic, field.key.field);
}

/// Lines of one dimension share an axis, so they must have one unit.
void shareUnits(std::vector<Trace> &traces)
{
    for (Trace &trace : traces) {
        const auto isInOtherUnit = [&trace](const Trace &other) {
            return other.unit.canShareAxisWith(trace.unit) && other.unit.unit != trace.unit.unit;
        };
        if (std::ranges::any_of(traces, isInOtherUnit))
            trace.unit = trace.unit.inCommonUnit();
    }
}

} // namespace

PlotLine PlotLine::fromJson(const QJsonObject &object)
{
    return {FieldReference::fromJson(object), object[u"right_axis"].toBool(), object[u"as_number"].toBool()};
}

QJsonObject PlotLine::toJson() const
{
    QJsonObject object = field.toJson();
    object[u"right_axis"] = isOnRightAxis;
    if (isDrawnAsNumber)
        object[u"as_number"] = true;
    return object;
}

Trace PlotLine::traceIn(Session *device, Station &station) const
{
    Trace trace{.label = field.label(), .isOnRightAxis = isOnRightAxis, .absence = Text::tr("not open")};
    if (!device) {
        trace.label = (printable(field.source.isEmpty() ? field.device : field.source) + u' ' + trace.label).trimmed();
        return trace;
    }
    if (station.shownSessions().size() > 1)
        trace.label.prepend(printable(device->title()) + u' ');
    const BoundField bound = BoundField::of(*device, field);
    if (!bound.key.origin.empty() && bound.key.origin != device->family().info().usualOrigin)
        trace.label += u' ' + toQString(bound.key.origin);
    trace.unit = bound.unit;
    trace.series = bound.series;
    trace.absence = bound.absence();
    trace.timeOffset = device->timeOffset();
    if (const Replay *log =
            device->sourceName().isEmpty() ? nullptr : station.timeline().sourceNamed(device->sourceName());
        log && log->overview().isComplete)
        trace.logEnd = log->span().to;
    if (field.expression.isEmpty() && !isDrawnAsNumber)
        nameValues(trace, *device, bound.key, tallies);
    return trace;
}

PlotTraces PlotTraces::of(const std::vector<PlotLine> &lines, Station &station, bool overlays)
{
    PlotTraces found;
    QList<FieldReference> drawn;
    for (const PlotLine &line : lines)
        drawn << line.field;
    const auto add = [&](std::size_t place, Session *device) {
        found.traces.push_back(lines[place].traceIn(device, station));
        found.linePlaces.push_back(place);
    };
    const auto referenceIn = [](const Session &device, FieldReference field) {
        std::tie(field.device, field.kind, field.source) =
            std::tuple(device.name(), device.kind(), device.sourceName());
        return field;
    };
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const FieldReference &field = lines[place].field;
        Session *device = station.sessionOf(field);
        // A device that only stands in would otherwise be drawn twice.
        const FieldReference own = device ? referenceIn(*device, field) : field;
        add(place, own != field && drawn.contains(own) ? nullptr : device);
        drawn << own;
        for (Session *other : overlays ? station.shownSessions() : std::vector<Session *>()) {
            if (!other->sourceName().isEmpty() && couldHave(*other, field)
                && !drawn.contains(referenceIn(*other, field))) {
                add(place, other);
                drawn << referenceIn(*other, field);
            }
        }
    }
    shareUnits(found.traces);
    return found;
}

} // namespace binnacle
