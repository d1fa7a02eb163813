#include "widgets/families/srv1/camera/robot_overlays.h"

#include <QPainter>
#include <QPainterPath>

namespace binnacle::srv1 {
namespace {

QPainterPath skylineOf(const Columns &values, const PictureMap &map)
{
    QPainterPath path;
    bool isDrawing = false;
    for (int x = 0; x < gridColumns; ++x) {
        const bool hasValue = values[x] <= gridRows;
        if (hasValue && isDrawing)
            path.lineTo(map.cornerOf(x, gridRows - values[x]));
        else if (hasValue)
            path.moveTo(map.cornerOf(x, gridRows - values[x]));
        if (hasValue)
            path.lineTo(map.cornerOf(x + 1, gridRows - values[x]));
        isDrawing = hasValue;
    }
    return path;
}

} // namespace

void RobotOverlays::paintBlobs(QPainter &painter, const PictureMap &map) const
{
    // A Blackfin's box counts pixels from the top, and ends with the first of a pair.
    const auto rectOf = [&](const Box &box) {
        return m_robot.isBlackfin() ? PictureMap{map.area, m_robot.frame()->image.size()}.rectOf(
                   {box.x1, box.y1, box.width() + 1, box.height()})
                                    : map.rectOf(box.toCells());
    };
    const BlobReport *report = m_robot.robotBlobs();
    for (const Blob &blob : m_robot.predictedBlobs()) {
        if (!report || std::ranges::count(report->blobs, blob.box, &Blob::box) == 0)
            strokeOnPicture(painter, rectOf(blob.box), Qt::white, 1, Qt::DashLine);
    }
    if (!report)
        return;
    for (const Blob &blob : report->blobs)
        strokeOnPicture(painter, rectOf(blob.box), blobInk, 1.5, Qt::SolidLine);
    if (report->isTooMany)
        paintTag(painter, map.area.center(), Text::tr("Too many blobs"));
    else if (!report->blobs.empty())
        paintBlobTag(painter, map, rectOf(report->blobs.front().box), report->bin, report->blobs.front().count);
}

void RobotOverlays::paintExtras(QPainter &painter, const PictureMap &map) const
{
    const std::optional<ColumnKind> kind = m_robot.columnKind();
    if (!kind)
        return;
    const Columns predicted = m_robot.view()->grid.columns(m_robot.palette().bins[m_robot.columnBin()], *kind);
    strokeOnPicture(painter, skylineOf(predicted, map), Qt::white, 1, Qt::DashLine);
    if (const ColumnReport *report = m_robot.robotColumns())
        strokeOnPicture(painter, skylineOf(report->values, map), blobInk, 1.5, Qt::SolidLine);
}

} // namespace binnacle::srv1
