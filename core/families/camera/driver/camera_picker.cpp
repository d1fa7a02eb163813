#include "core/families/camera/driver/camera_picker.h"

#include "core/base/text.h"

namespace binnacle::camera {

void CameraPicker::setSession(Session *session)
{
    m_hasSentBins = false;
    m_sentFilter = {};
    Picker::setSession(session);
}

SeriesKey CameraPicker::blobKey(std::string_view field) const
{
    return canSend() ? SeriesKey{"blob", std::string(field), {}, std::to_string(bin())} : Picker::blobKey(field);
}

std::optional<ColorBin> CameraPicker::deviceBin(int bin) const
{
    const auto tracker = session()->sharedTracker<CameraTracker>();
    return tracker ? std::optional(tracker->bins()[bin]) : std::nullopt;
}

bool CameraPicker::canSend() const
{
    return session() && session()->disabledReason(u"colour"_s).isEmpty();
}

Command CameraPicker::commandFor(int bin, const ColorSample * /*newSample*/) const
{
    const ColorBin &limits = palette().bins[bin];
    return {u"colour"_s,
            QStringList{QString::number(bin)} + (limits.isUsed() ? limits.toString().split(u' ') : QStringList())};
}

// Nothing is changed on a camera itself, so the colours are handed over without asking.
void CameraPicker::onFollowed()
{
    if (!std::exchange(m_hasSentBins, canSend()))
        sendAll();
    if (const BlobFilter &filter = palette().blobFilter; canSend() && std::exchange(m_sentFilter, filter) != filter)
        session()->submit(Command::of(u"blob-filter"_s, filter.leastPixels, filter.noiseRadius));
}

} // namespace binnacle::camera
