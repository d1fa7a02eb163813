#pragma once

#include "core/vision/picker.h"
#include "widgets/panels/picker/picture_map.h"

class QPainter;
class QPainterPath;

namespace binnacle {

/// Draws a picker's mask, blobs and samples over its picture.
class Overlays {
public:
    enum class MaskStyle { Outline, Isolate, MaskAlone, AllBins, None };

    explicit Overlays(const Picker &picker)
        : m_picker(picker)
    {
    }
    virtual ~Overlays() = default;

    /// Only what lies in `visible` need be drawn.
    void paint(QPainter &painter, const PictureMap &map, const QRect &visible) const;

    MaskStyle maskStyle = MaskStyle::Outline;
    bool showsBlobs = true;

protected:
    virtual void paintBlobs(QPainter &painter, const PictureMap &map) const;
    /// Whatever this draws is there whether or not the blobs are.
    virtual void paintExtras(QPainter & /*painter*/, const PictureMap & /*map*/) const {}
    /// Names a bin's largest blob, above its box.
    void paintBlobTag(QPainter &painter, const PictureMap &map, const QRectF &box, int bin, int count) const;

private:
    void paintMask(QPainter &painter, const PictureMap &map, const QRect &visible) const;
    void paintAllBins(QPainter &painter, const PictureMap &map, const QRect &visible) const;
    void paintSamples(QPainter &painter, const PictureMap &map) const;

    const Picker &m_picker;
};

/// These draw with a dark rim or plate, so that they can be seen on any picture. `corner` is the top left.
void strokeOnPicture(QPainter &painter, const QPainterPath &path, QColor ink, double width, Qt::PenStyle style);
void strokeOnPicture(QPainter &painter, const QRectF &rect, QColor ink, double width, Qt::PenStyle style);
void paintTag(QPainter &painter, QPointF corner, const QString &text);

/// What was found, rather than predicted, is drawn in this.
constexpr QColor blobInk(0x5c, 0xff, 0xe0);

} // namespace binnacle
