#include "widgets/panels/picker/overlays.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace binnacle {
namespace {

// These lie on a photograph, not on the theme.
constexpr QColor overlayShadow(0, 0, 0, 150);
constexpr QColor unwantedInk(0xff, 0x6b, 0x66);

/// Returns the mask with one place for each point of `visible`, so that drawing it costs the same at any size.
Mask resampled(const Mask &mask, const QRectF &area, const QRect &visible)
{
    const PictureMap places{area, {mask.width, mask.height}};
    Mask shown(visible.width(), visible.height());
    std::vector<int> columns(shown.width);
    for (int x = 0; x < shown.width; ++x)
        columns[x] = places.cellAt({visible.left() + x + 0.5, 0}).x();
    for (int y = 0; y < shown.height; ++y) {
        const int row = places.cellAt({0, visible.top() + y + 0.5}).y();
        for (int x = 0; x < shown.width; ++x)
            shown.set(x, y, mask.at(columns[x], row));
    }
    return shown;
}

void paintIndexed(QPainter &painter, QPoint corner, Mask indexes, const QList<QRgb> &colors)
{
    QImage veil(indexes.matches.data(), indexes.width, indexes.height, indexes.width, QImage::Format_Indexed8);
    veil.setColorTable(colors);
    painter.drawImage(corner, veil);
}

} // namespace

void strokeOnPicture(QPainter &painter, const QPainterPath &path, QColor ink, double width, Qt::PenStyle style)
{
    painter.strokePath(path, QPen(overlayShadow, width + 1.5));
    painter.strokePath(path, QPen(ink, width, style));
}

void strokeOnPicture(QPainter &painter, const QRectF &rect, QColor ink, double width, Qt::PenStyle style)
{
    QPainterPath path;
    path.addRect(rect);
    strokeOnPicture(painter, path, ink, width, style);
}

void paintTag(QPainter &painter, QPointF corner, const QString &text)
{
    const QFontMetricsF metrics(painter.font());
    const QRectF plate(corner, QSizeF(steadyTextWidth(metrics, text) + 10, metrics.height() + 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 175));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(Qt::white);
    drawSteadyText(painter, plate, Qt::AlignHCenter, text);
}

void Overlays::paint(QPainter &painter, const PictureMap &map, const QRect &visible) const
{
    painter.setFont(theme::captionFont());
    if (maskStyle == MaskStyle::AllBins)
        paintAllBins(painter, map, visible);
    else if (maskStyle != MaskStyle::None && m_picker.match().mask.width > 0)
        paintMask(painter, map, visible);
    painter.setRenderHint(QPainter::Antialiasing);
    paintExtras(painter, map);
    if (showsBlobs)
        paintBlobs(painter, map);
    paintSamples(painter, map);
}

void Overlays::paintMask(QPainter &painter, const PictureMap &map, const QRect &visible) const
{
    const Mask mask = resampled(m_picker.match().mask, map.area, visible);
    if (maskStyle == MaskStyle::MaskAlone) {
        paintIndexed(painter, visible.topLeft(), mask, {qRgb(0, 0, 0), qRgb(255, 255, 255)});
        return;
    }
    // A place that has a neighbour of the other kind gets 2 added, which makes a light line with a dark one around it.
    Mask edged = mask;
    const std::vector<std::uint8_t> &own = mask.matches;
    for (std::size_t row = mask.width, i = row; i + row < own.size(); ++i)
        edged.matches[i] += own[i - 1] + own[i + 1] + own[i - row] + own[i + row] == 4 * own[i] ? 0 : 2;
    const bool isolates = maskStyle == MaskStyle::Isolate;
    paintIndexed(painter, visible.topLeft(), std::move(edged),
                 {isolates ? qRgba(0, 0, 0, 205) : 0, isolates ? 0 : qRgba(255, 255, 255, 55), qRgba(0, 0, 0, 130),
                  qRgb(255, 255, 255)});
}

void Overlays::paintAllBins(QPainter &painter, const PictureMap &map, const QRect &visible) const
{
    Mask bins(visible.width(), visible.height());
    QList<QRgb> colors{qRgba(0, 0, 0, 190)};
    std::map<int, ConnectedBlob> largest;
    for (int bin = 0; bin < binCount; ++bin) {
        const ColorBin &limits = m_picker.palette().bins[bin];
        if (!limits.isUsed())
            continue;
        const ColorMatch match = m_picker.matchOf(limits);
        const auto index = std::uint8_t(colors.size());
        std::ranges::transform(bins.matches, resampled(match.mask, map.area, visible).matches, bins.matches.begin(),
                               [index](std::uint8_t before, std::uint8_t isMatch) { return isMatch ? index : before; });
        colors << colorOf(limits.centre(), limits.space);
        if (showsBlobs && bin != m_picker.bin() && !match.blobs.empty())
            largest[bin] = match.blobs.front();
    }
    paintIndexed(painter, visible.topLeft(), std::move(bins), colors);
    for (const auto &[bin, blob] : largest) {
        strokeOnPicture(painter, map.rectOf(blob.box), blobInk, 1, Qt::SolidLine);
        paintBlobTag(painter, map, map.rectOf(blob.box), bin, blob.pixelCount);
    }
}

void Overlays::paintBlobs(QPainter &painter, const PictureMap &map) const
{
    constexpr std::size_t drawnLimit = 100;
    const std::span<const ConnectedBlob> blobs = m_picker.match().blobs;
    for (const ConnectedBlob &blob : blobs.first(std::min(blobs.size(), drawnLimit))) {
        const QPointF centre = map.cornerOf(blob.centre.x() + 0.5, blob.centre.y() + 0.5);
        QPainterPath path;
        path.addRect(map.rectOf(blob.box));
        path.addEllipse(centre, 1.5, 1.5);
        strokeOnPicture(painter, path, blobInk, &blob == blobs.data() ? 1.5 : 1, Qt::SolidLine);
    }
    if (!blobs.empty())
        paintBlobTag(painter, map, map.rectOf(blobs.front().box), m_picker.bin(), blobs.front().pixelCount);
}

void Overlays::paintBlobTag(QPainter &painter, const PictureMap &map, const QRectF &box, int bin, int count) const
{
    const QString &name = m_picker.palette().names[bin];
    const double top = std::max(box.top() - painter.fontMetrics().height() - 5, map.area.top());
    paintTag(painter, {box.left() - 1, top},
             u"%1 · %2"_s.arg(name.isEmpty() ? Text::tr("Bin %1").arg(bin) : name, QString::number(count)));
}

void Overlays::paintSamples(QPainter &painter, const PictureMap &map) const
{
    for (const ColorSample &sample : m_picker.samples()) {
        if (!m_picker.isInView(sample))
            continue;
        const QRectF rect = map.rectOf(sample.box);
        const QColor ink = sample.isWanted ? QColor(Qt::white) : unwantedInk;
        QPainterPath path;
        path.addRect(rect);
        if (!sample.isWanted) {
            path.addPolygon(QPolygonF({rect.topLeft(), rect.bottomRight()}));
            path.addPolygon(QPolygonF({rect.topRight(), rect.bottomLeft()}));
        }
        strokeOnPicture(painter, path, ink, 1, Qt::SolidLine);
        painter.setPen(overlayShadow);
        painter.setBrush(ink);
        for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
            painter.drawRect(QRectF(corner - QPointF(2.5, 2.5), QSizeF(5, 5)));
    }
}

} // namespace binnacle
