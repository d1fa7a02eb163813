#pragma once

#include "core/families/camera/tracker/tracker.h"
#include "core/vision/picker.h"

namespace binnacle::camera {

/// Has a live camera's pictures searched for the picker's colours, so that their blobs are recorded. It also shows the
/// pictures of any other session.
class CameraPicker final : public Picker {
    Q_OBJECT
public:
    void setSession(Session *session) override;
    [[nodiscard]] SeriesKey blobKey(std::string_view field) const override;

private:
    [[nodiscard]] std::optional<ColorBin> deviceBin(int bin) const override;
    [[nodiscard]] bool canSend() const override;
    [[nodiscard]] Command commandFor(int bin, const ColorSample *newSample) const override;
    void onFollowed() override;

    bool m_hasSentBins = false;
    BlobFilter m_sentFilter;
};

} // namespace binnacle::camera
