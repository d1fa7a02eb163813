#pragma once

#include "core/device/api/family.h"

#include <QImage>

namespace binnacle {

/// Represents a decoded picture. A family with a camera presents its newest as one of these.
class VideoFrame : public Presentation {
public:
    explicit VideoFrame(QImage decoded, SharedBytes source = {}, Timestamp takenAt = {})
        : image(std::move(decoded))
        , jpeg(std::move(source))
        , time(takenAt)
    {
    }

    QImage image;
    /// It is null for a picture from a file.
    SharedBytes jpeg;
    Timestamp time;
};

} // namespace binnacle
