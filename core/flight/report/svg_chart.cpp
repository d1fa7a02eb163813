#include "core/flight/report/svg_chart.h"

#include "core/base/round_steps.h"

#include <QRectF>

namespace binnacle {

namespace {

QString svgNumber(double value)
{
    return QString::number(value, 'f', 1);
}

QString svgText(QPointF at, const QString &text, const char *anchor, const QString &color = u"#5f6977"_s)
{
    return u"<text x=\"%1\" y=\"%2\" text-anchor=\"%3\" fill=\"%4\">%5</text>"_s.arg(
        svgNumber(at.x()), svgNumber(at.y()), QLatin1StringView(anchor), color, text.toHtmlEscaped());
}

QString svgPath(const QString &steps, const QString &color, const char *style = "")
{
    return u"<path d=\"%1\" fill=\"none\" stroke=\"%2\" %3/>"_s.arg(steps, color, QLatin1StringView(style));
}

QString svgStep(bool isMove, QPointF to)
{
    return (isMove ? u'M' : u'L') + svgNumber(to.x()) + u' ' + svgNumber(to.y());
}

QString svgLine(QPointF from, QPointF to, const QString &color = u"#e4e7ec"_s, const char *style = "")
{
    return svgPath(svgStep(true, from) + svgStep(false, to), color, style);
}

QString svgPicture(QSizeF size, const QString &title, const QString &content)
{
    return u"<svg viewBox=\"0 0 %1 %2\" role=\"img\" font-size=\"11\"><title>%3</title>%4</svg>"_s.arg(
        svgNumber(size.width()), svgNumber(size.height()), title.toHtmlEscaped(), content);
}

QString reportLineColor(std::size_t index)
{
    constexpr std::array<QStringView, 8> colors{u"#1f66d0", u"#d9730d", u"#17803f", u"#8a4fd0",
                                                u"#0e8c9c", u"#b5318a", u"#6b6f14", u"#5f6977"};
    return colors[index % colors.size()].toString();
}

Series::Extent extentOfEvidence(const Evidence &evidence, const TimeRange &shown)
{
    Series::Extent extent;
    for (const Evidence::Line &line : evidence.lines)
        extent.include(line.series->extent(line.series->countUpTo(shown.from - 1us), line.series->countUpTo(shown.to)));
    if (evidence.limit && !extent.isEmpty())
        extent.include({evidence.limit->value, evidence.limit->value});
    return extent;
}

QString legendOf(const Evidence &evidence, QPointF at)
{
    QString spans;
    for (std::size_t i = 0; i < evidence.lines.size(); ++i)
        spans += u"<tspan fill=\"%1\">— %2 </tspan>"_s.arg(reportLineColor(i), evidence.lines[i].title.toHtmlEscaped());
    const QString unit = evidence.unit.isEmpty() ? QString() : u'(' + evidence.unit.toHtmlEscaped() + u')';
    return u"<text x=\"%1\" y=\"%2\" fill=\"#5f6977\" font-size=\"%3\">%4%5</text>"_s.arg(
        svgNumber(at.x()), svgNumber(at.y()), QString::number(evidence.lines.size() > 4 ? 8 : 11), spans, unit);
}

} // namespace

QString evidenceAsSvg(const Evidence &evidence, const TimeRange &shown, const TimeRange &marked, Timestamp logStart)
{
    const QRectF area(48, 22, 372, 108);
    const Series::Extent extent = extentOfEvidence(evidence, shown);
    if (extent.isEmpty())
        return {};
    const double step = roundStep(std::max(extent.highest - extent.lowest, 0.01) / 4);
    const double lowest = std::floor(extent.lowest / step) * step;
    const double highest = std::ceil(extent.highest / step + 0.02) * step;
    const auto xOf = [&](Timestamp time) {
        return area.left() + area.width() * toSeconds(time - shown.from) / toSeconds(shown.length());
    };
    const auto yOf = [&](double value) {
        return area.bottom() - area.height() * (value - lowest) / (highest - lowest);
    };

    QString content = u"<rect x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\" fill=\"#fbecd0\"/>"_s.arg(
        svgNumber(xOf(marked.from) - 1), svgNumber(area.top()), svgNumber(xOf(marked.to) - xOf(marked.from) + 2),
        svgNumber(area.height()));
    for (int tick = 0; tick <= std::lround((highest - lowest) / step); ++tick) {
        const double value = lowest + tick * step;
        content += svgLine({area.left(), yOf(value)}, {area.right(), yOf(value)})
            + svgText({area.left() - 5, yOf(value) + 4}, QString::number(std::round(value / step) * step + 0.0), "end");
    }
    const Duration timeStep = roundTimeStep(std::max<Duration>(shown.length() / 6, 1s));
    for (Duration tick = timeStep * ((shown.from - logStart + timeStep - 1us) / timeStep); logStart + tick <= shown.to;
         tick += timeStep) {
        const double x = xOf(logStart + tick);
        content += svgLine({x, area.top()}, {x, area.bottom()})
            + svgText({x, area.bottom() + 14}, formatClock(tick), "middle");
    }
    for (std::size_t i = 0; i < evidence.lines.size(); ++i) {
        QString steps;
        bool isAfterGap = true;
        for (const Sample &sample : evidence.lines[i].series->decimate(shown.from, shown.to, int(area.width()))) {
            const bool isDrawn = std::isfinite(sample.value) && shown.contains(sample.time);
            if (isDrawn)
                steps += svgStep(isAfterGap, {xOf(sample.time), yOf(sample.value)});
            isAfterGap = !isDrawn;
        }
        content += svgPath(steps, reportLineColor(i), "stroke-linejoin=\"round\"");
    }
    if (evidence.limit) {
        const double y = yOf(evidence.limit->value);
        content += svgLine({area.left(), y}, {area.right(), y}, u"#cc2a26"_s, "stroke-dasharray=\"5 3\"")
            + svgText({area.left() + 3, y - 3},
                      Text::tr("limit %1").arg(formatAmount(evidence.limit->value, evidence.unit)), "start",
                      u"#cc2a26"_s);
    }
    return svgPicture({440, 150}, evidence.title, content + legendOf(evidence, {8, 12}));
}

QString trackAsSvg(const VehicleReview &review)
{
    const Track track = trackOf(review.data);
    if (track.isEmpty() || review.flights.empty())
        return {};
    const QSizeF size(880, 400);
    const LocalBox box = track.bounds();
    const double metresPerPixel = std::max({(box.east.highest - box.east.lowest) / (size.width() - 80),
                                            (box.north.highest - box.north.lowest) / (size.height() - 80), 0.02});
    const auto pixelOf = [&](const LocalPoint &point) {
        return QPointF(size.width() / 2 + (point.eastM - (box.east.lowest + box.east.highest) / 2) / metresPerPixel,
                       size.height() / 2
                           - (point.northM - (box.north.lowest + box.north.highest) / 2) / metresPerPixel);
    };
    const double gridM = roundStep(60 * metresPerPixel);
    const double gridPixels = gridM / metresPerPixel;
    QString content;
    for (int line = 0; line * gridPixels < size.width(); ++line) {
        const double at = line * gridPixels;
        content += svgLine({at, 0}, {at, size.height()}) + svgLine({0, at}, {size.width(), at});
    }
    QString steps;
    int segment = -1;
    for (const std::size_t index : track.outline(box, metresPerPixel / 2)) {
        const TrackPoint &point = track.points()[index];
        steps += svgStep(std::exchange(segment, point.segment) != point.segment, pixelOf(point.position));
    }
    content += svgPath(steps, reportLineColor(0), "stroke-width=\"1.6\" stroke-linejoin=\"round\"");
    std::vector<QPointF> taken;
    const auto mark = [&](Timestamp time, const QString &label, const QString &color) {
        const TrackPoint *point = track.pointAt(time);
        if (!point)
            return;
        // A mark that would cover another steps aside, on a thread to its place.
        const QPointF place = pixelOf(point->position);
        QPointF at = place;
        while (std::ranges::any_of(taken, [&at](QPointF other) { return (other - at).manhattanLength() < 22; }))
            at += QPointF(19, -6);
        taken.push_back(at);
        content.append(svgLine(place, at, color))
            .append(u"<circle cx=\"%1\" cy=\"%2\" r=\"8.5\" fill=\"%3\"/>"_s.arg(svgNumber(at.x()), svgNumber(at.y()),
                                                                                 color))
            .append(svgText(at + QPointF(0, 4), label, "middle", u"#fff"_s));
    };
    mark(review.flights.front().range.from, QString(), u"#17803f"_s);
    for (std::size_t i = 0; i < review.findings.size(); ++i) {
        const Finding &finding = review.findings[i];
        if (finding.isInFlight && finding.isTrouble())
            mark(finding.range.from, QString::number(i + 1),
                 finding.severity == Finding::Severity::Fault ? u"#cc2a26"_s : u"#a86400"_s);
    }
    const QString caption =
        Text::tr("North is up, and a square is %1. The green dot is the start, and a number is where a finding began.");
    return svgPicture(size, Text::tr("Track"),
                      content + svgText({8, size.height() - 8}, caption.arg(formatAmount(gridM, u"m"_s)), "start"));
}

} // namespace binnacle
