#pragma once

#include "core/families/srv1/vision/robot_picker.h"
#include "widgets/panels/picker/overlays.h"

namespace binnacle::srv1 {

/// Draws the robot's own kind of blobs, and its columns. The preview is dashed, and what the robot answered is solid.
class RobotOverlays final : public Overlays {
public:
    explicit RobotOverlays(const RobotPicker &picker)
        : Overlays(picker)
        , m_robot(picker)
    {
    }

private:
    void paintBlobs(QPainter &painter, const PictureMap &map) const override;
    void paintExtras(QPainter &painter, const PictureMap &map) const override;

    const RobotPicker &m_robot;
};

} // namespace binnacle::srv1
