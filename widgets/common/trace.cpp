#include "widgets/common/trace.h"

#include "core/base/text.h"
#include "core/series/silence.h"
#include "widgets/common/painting.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace binnacle {

namespace {

/// Past this many, the narrowest gaps of a trace are bridged; zooming in shows them.
constexpr qsizetype stretchLimit = 40;

QList<QList<QPointF>> withWidestGaps(const QList<QList<QPointF>> &lines)
{
    const auto widthBefore = [&lines](qsizetype i) { return lines[i].first().x() - lines[i - 1].last().x(); };
    std::vector<qsizetype> starts(lines.size() - 1);
    std::iota(starts.begin(), starts.end(), 1);
    std::ranges::stable_sort(starts, std::greater(), widthBefore);
    starts.resize(stretchLimit - 1);
    QList<QList<QPointF>> joined(1);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (std::ranges::count(starts, i) > 0)
            joined.emplaceBack();
        joined.last() << lines[i];
    }
    return joined;
}

} // namespace

QList<QList<QPointF>> stretchesOf(const Trace &trace, const PlotView &plotView, int columns)
{
    const PlotView view = plotView.shifted(-trace.timeOffset);
    QList<QList<QPointF>> lines(1);
    const double pixelSeconds = toSeconds(view.to - view.from) / columns;
    Timestamp previous;
    for (const Sample &sample :
         trace.series ? trace.series->decimate(view.from, view.to, columns) : std::vector<Sample>()) {
        if (!lines.last().isEmpty()
            && (!std::isfinite(sample.value) || fellSilent(*trace.series, previous, sample.time)))
            lines.emplaceBack();
        if (std::isfinite(sample.value))
            lines.last() << QPointF(toSeconds(sample.time - view.origin), sample.value * trace.unit.scale);
        previous = sample.time;
    }
    lines.removeIf([](const QList<QPointF> &line) { return line.isEmpty(); });
    if (lines.size() > stretchLimit)
        lines = withWidestGaps(lines);
    for (QList<QPointF> &line : lines) {
        if (line.size() == 1)
            line << line.first() + QPointF(3 * pixelSeconds, 0);
    }
    return lines;
}

bool isCoordinate(const FieldUnit &unit)
{
    return unit.isCoordinate || (unit.unit == u"°" && unit.scale < 1e-4);
}

std::optional<double> valueOf(const Trace &trace, Timestamp time)
{
    const Timestamp own = time - trace.timeOffset;
    return trace.series && own <= trace.logEnd.value_or(own) ? trace.series->valueAt(own) : std::nullopt;
}

std::uint64_t bitsOfSample(double value)
{
    return value >= 0 && value < 0x1p64 ? std::uint64_t(value) : 0;
}

QString readoutOf(const Trace &trace, Timestamp cursor)
{
    if (!trace.absence.isEmpty())
        return trace.absence;
    if (trace.series && trace.series->isLoading())
        return Text::tr("loading");
    if (trace.logEnd && cursor - trace.timeOffset > *trace.logEnd)
        return Text::tr("ended");
    const std::optional<double> raw = valueOf(trace, cursor);
    if (!raw || !std::isfinite(*raw))
        return u"–"_s;
    if (trace.hasLanes())
        return trace.nameOf(*raw);
    const double value = *raw * trace.unit.scale;
    const bool isWhole = trace.unit.scale >= 1 && value == std::floor(value);
    int decimals = 2;
    if (isWhole || std::abs(value) >= 1000)
        decimals = 0;
    else if (isCoordinate(trace.unit))
        decimals = 6;
    else if (std::abs(value) >= 10 && trace.unit.scale > 0.01)
        decimals = 1;
    else if (std::abs(value) < 0.1 && value != 0)
        decimals = 4;
    return formatValue(value, decimals, trace.unit.unit);
}

} // namespace binnacle
