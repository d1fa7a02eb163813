#pragma once

#include "core/device/api/family.h"
#include "core/families/srv1/tracker/state.h"
#include "core/vision/picture.h"

namespace binnacle::srv1 {

/// Represents a decoded picture, with all that the picker needs of it.
class View final : public Presentation {
public:
    explicit View(Picture decoded, SharedBytes source = {}, Timestamp takenAt = {});

    /// Returns the robot's newest picture, or `previous` if that is the same or is damaged.
    static std::shared_ptr<const Presentation> of(const State &state,
                                                  const std::shared_ptr<const Presentation> &previous);

    Picture picture;
    QImage image;
    Grid grid;
    /// It is null for a picture from a file.
    SharedBytes jpeg;
    Timestamp time;
};

} // namespace binnacle::srv1
