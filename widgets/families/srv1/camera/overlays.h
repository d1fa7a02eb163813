#pragma once

#include "core/families/srv1/vision/picker.h"
#include "widgets/families/srv1/camera/picture_map.h"

class QPainter;

namespace binnacle::srv1 {

/// Draws over the picture. The preview is dashed, and what the robot itself answered is solid.
class Overlays {
public:
    enum class MaskStyle { Outline, Isolate, AllBins, None };

    explicit Overlays(const Picker &picker)
        : m_picker(picker)
    {
    }

    void paint(QPainter &painter, const PictureMap &map);

    /// Returns the blobs that the robot should report for the current bin on this picture, in its own coordinates.
    [[nodiscard]] const std::vector<Blob> &predictedBlobs();
    /// Returns the robot's own answer, if it is about this bin and as new as the picture.
    [[nodiscard]] const BlobReport *robotBlobs() const;

    MaskStyle maskStyle = MaskStyle::Outline;
    bool showsBlobs = true;

private:
    [[nodiscard]] bool isBlackfin() const;
    [[nodiscard]] bool isAboutThisPicture(Timestamp time) const;
    void predict();
    void paintMask(QPainter &painter, const PictureMap &map);
    void paintAllBins(QPainter &painter, const PictureMap &map) const;
    void paintBlobs(QPainter &painter, const PictureMap &map);
    void paintColumns(QPainter &painter, const PictureMap &map) const;
    void paintSamples(QPainter &painter, const PictureMap &map) const;

    const Picker &m_picker;
    std::shared_ptr<const View> m_predictedView;
    ColorBin m_predictedLimits;
    /// The top row comes first.
    Mask m_mask{0, 0};
    std::vector<Blob> m_blobs;
};

/// Draws white text on a dark plate, so that it can be read on any picture. `corner` is its top left.
void paintTag(QPainter &painter, QPointF corner, const QString &text);

} // namespace binnacle::srv1
