#include "core/families/camera/tracker/color_search.h"

#include "core/vision/jpeg_codec.h"

namespace binnacle::camera {

// Only each thread's last picture stays decoded, because a log keeps hundreds of searches in its checkpoints.
QImage ColorSearch::image() const
{
    thread_local std::pair<SharedBytes, QImage> last;
    if (!last.first.isSameAs(m_jpeg))
        last = {m_jpeg, decodeJpeg(*m_jpeg)};
    return last.second;
}

const std::map<int, std::vector<ConnectedBlob>> &ColorSearch::blobs() const
{
    std::call_once(m_searchOnce, [this] {
        BlobFinder finder(std::ranges::any_of(m_bins, &ColorBin::isUsed) ? image() : QImage());
        for (int bin = 0; bin < binCount && !finder.image().isNull(); ++bin) {
            if (m_bins[bin].isUsed())
                m_blobs[bin] = finder.find(m_bins[bin], m_filter).blobs;
        }
    });
    return m_blobs;
}

} // namespace binnacle::camera
