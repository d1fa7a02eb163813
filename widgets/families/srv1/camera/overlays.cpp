#include "widgets/families/srv1/camera/overlays.h"

#include "core/base/text.h"
#include "core/families/srv1/vision/pair_vision.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace binnacle::srv1 {

namespace {

// These lie on a photograph, not on the theme.
constexpr QColor overlayShadow(0, 0, 0, 150);
constexpr QColor robotInk(0x5c, 0xff, 0xe0);
constexpr QColor unwantedInk(0xff, 0x6b, 0x66);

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

QList<QLineF> edgesOf(const Mask &mask, const QRectF &area)
{
    const auto corner = [&](int x, int y) {
        return area.topLeft() + QPointF(x * area.width() / mask.width, y * area.height() / mask.height);
    };
    QList<QLineF> edges;
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (x > 0 && mask.at(x, y) != mask.at(x - 1, y))
                edges.emplaceBack(corner(x, y), corner(x, y + 1));
            if (y > 0 && mask.at(x, y) != mask.at(x, y - 1))
                edges.emplaceBack(corner(x, y), corner(x + 1, y));
        }
    }
    return edges;
}

QPainterPath skylineOf(const Columns &values, const PictureMap &map)
{
    QPainterPath path;
    bool isDrawing = false;
    for (int x = 0; x < gridColumns; ++x) {
        const bool hasValue = values[x] <= gridRows;
        if (hasValue && isDrawing)
            path.lineTo(map.cornerOf(x, values[x]));
        else if (hasValue)
            path.moveTo(map.cornerOf(x, values[x]));
        if (hasValue)
            path.lineTo(map.cornerOf(x + 1, values[x]));
        isDrawing = hasValue;
    }
    return path;
}

} // namespace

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

bool Overlays::isBlackfin() const
{
    return m_picker.session() && m_picker.robotState().model == Model::Blackfin;
}

// An answer comes just after its picture, so the one before is shown meanwhile.
bool Overlays::isAboutThisPicture(Timestamp time) const
{
    const bool isAnswerable = isBlackfin() || m_picker.view()->image.size() == visionSize;
    return m_picker.isCurrent() && isAnswerable && time > m_picker.view()->time - 1s;
}

const BlobReport *Overlays::robotBlobs() const
{
    if (!m_picker.session() || !m_picker.view())
        return nullptr;
    const std::optional<BlobReport> &report = m_picker.robotState().robot.blobs;
    return report && report->bin == m_picker.bin() && isAboutThisPicture(report->time) ? &*report : nullptr;
}

const std::vector<Blob> &Overlays::predictedBlobs()
{
    predict();
    return m_blobs;
}

void Overlays::predict()
{
    const ColorBin &limits = m_picker.limits();
    if (m_predictedView == m_picker.view() && m_predictedLimits == limits)
        return;
    m_predictedView = m_picker.view();
    m_predictedLimits = limits;
    m_mask = {0, 0};
    m_blobs.clear();
    if (!m_predictedView || !limits.isUsed())
        return;
    if (isBlackfin()) {
        m_mask = pairMask(m_predictedView->picture, limits);
        m_blobs = pairBlobs(m_mask).value_or(std::vector<Blob>());
        return;
    }
    m_mask = {gridColumns, gridRows};
    for (int y = 0; y < gridRows; ++y) {
        for (int x = 0; x < gridColumns; ++x)
            m_mask.set(x, gridRows - 1 - y, limits.contains(m_predictedView->grid.at(x, y)));
    }
    m_blobs = m_predictedView->grid.blobs(limits);
}

void Overlays::paint(QPainter &painter, const PictureMap &map)
{
    predict();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setFont(theme::captionFont());
    if (maskStyle == MaskStyle::AllBins)
        paintAllBins(painter, map);
    if (maskStyle != MaskStyle::None && m_mask.width > 0)
        paintMask(painter, map);
    painter.setRenderHint(QPainter::Antialiasing);
    paintColumns(painter, map);
    if (showsBlobs)
        paintBlobs(painter, map);
    if (m_picker.areBoxesInPlace())
        paintSamples(painter, map);
}

void Overlays::paintMask(QPainter &painter, const PictureMap &map)
{
    QImage veil(m_mask.matches.data(), m_mask.width, m_mask.height, m_mask.width, QImage::Format_Indexed8);
    if (maskStyle == MaskStyle::Isolate)
        veil.setColorTable({qRgba(0, 0, 0, 205), 0});
    else
        veil.setColorTable({0, qRgba(255, 255, 255, maskStyle == MaskStyle::Outline ? 55 : 0)});
    painter.drawImage(map.area, veil);
    const QList<QLineF> edges = edgesOf(m_mask, map.area);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 3));
    painter.drawLines(edges);
    painter.setPen(Qt::white);
    painter.drawLines(edges);
}

void Overlays::paintAllBins(QPainter &painter, const PictureMap &map) const
{
    QImage veil(gridColumns, gridRows, QImage::Format_ARGB32);
    veil.fill(qRgba(0, 0, 0, 190));
    for (const ColorBin &bin : m_picker.palette().bins) {
        const QRgb ink = toRgb(bin.centre());
        for (int i = 0; i < gridColumns * gridRows && bin.isUsed(); ++i) {
            if (bin.contains(m_predictedView->grid.cells()[i]))
                veil.setPixel(i % gridColumns, gridRows - 1 - i / gridColumns, ink);
        }
    }
    painter.drawImage(map.area, veil);
}

void Overlays::paintBlobs(QPainter &painter, const PictureMap &map)
{
    const auto rectOf = [&](const Blob &blob) {
        return isBlackfin() ? map.rectOfPixels(blob.box, m_predictedView->image.size()) : map.rectOf(blob.box);
    };
    const BlobReport *report = robotBlobs();
    for (const Blob &blob : m_blobs) {
        if (!report || std::ranges::count(report->blobs, blob.box, &Blob::box) == 0)
            strokeOnPicture(painter, rectOf(blob), Qt::white, 1, Qt::DashLine);
    }
    if (!report)
        return;
    for (const Blob &blob : report->blobs)
        strokeOnPicture(painter, rectOf(blob), robotInk, 1.5, Qt::SolidLine);
    if (report->isTooMany) {
        paintTag(painter, map.area.center(), Text::tr("Too many blobs"));
    } else if (!report->blobs.empty()) {
        const QString &name = m_picker.palette().names[report->bin];
        const QRectF largest = rectOf(report->blobs.front());
        const double top = std::max(largest.top() - painter.fontMetrics().height() - 5, map.area.top());
        paintTag(painter, {largest.left() - 1, top},
                 u"%1 · %2"_s.arg(name.isEmpty() ? Text::tr("Bin %1").arg(report->bin) : name,
                                  QString::number(report->blobs.front().count)));
    }
}

void Overlays::paintColumns(QPainter &painter, const PictureMap &map) const
{
    const std::optional<ColumnKind> kind = m_picker.columnKind();
    if (!kind)
        return;
    const int bin = kind == ColumnKind::FloorScan ? 0 : m_picker.bin();
    const Columns predicted = m_predictedView->grid.columns(m_picker.palette().bins[bin], *kind);
    strokeOnPicture(painter, skylineOf(predicted, map), Qt::white, 1, Qt::DashLine);
    if (!m_picker.session())
        return;
    const std::optional<ColumnReport> &report = m_picker.robotState().robot.columns;
    if (report && report->kind == kind && report->bin == bin && isAboutThisPicture(report->time))
        strokeOnPicture(painter, skylineOf(report->values, map), robotInk, 1.5, Qt::SolidLine);
}

void Overlays::paintSamples(QPainter &painter, const PictureMap &map) const
{
    for (const ColorSample &sample : m_picker.samples()) {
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

} // namespace binnacle::srv1
