#pragma once

#include "core/device/api/family.h"
#include "core/families/srv1/tracker/state.h"
#include "core/vision/picture.h"
#include "core/vision/video_frame.h"

namespace binnacle::srv1 {

/// Represents a decoded picture, with the levels and the grid that the robot itself goes by.
class View final : public VideoFrame {
public:
    explicit View(Picture decoded, SharedBytes source = {}, Timestamp takenAt = {});

    /// Returns the robot's newest picture, or `previous` if that is the same or is damaged.
    static std::shared_ptr<const Presentation> of(const State &state,
                                                  const std::shared_ptr<const Presentation> &previous);

    Picture picture;
    Grid grid;
};

} // namespace binnacle::srv1
