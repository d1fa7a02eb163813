#include "core/vision/largest_blob.h"

#include "core/base/text.h"
#include "core/vision/jpeg_codec.h"

#include <mutex>

namespace binnacle {

std::vector<Field> largestBlobFields(const std::vector<ConnectedBlob> &blobs)
{
    const ConnectedBlob largest = blobs.empty() ? ConnectedBlob{.centre = {std::nan(""), std::nan("")}} : blobs.front();
    return {{"x_px", largest.centre.x()},        {"y_px", largest.centre.y()},   {"width_px", largest.box.width()},
            {"height_px", largest.box.height()}, {"pixels", largest.pixelCount}, {"count", int(blobs.size())}};
}

SeriesKey largestBlobKey(std::string_view field, const ColorBin &bin, const BlobFilter &filter)
{
    const QString text =
        u"%1 %2 %3 %4"_s.arg(toQString(field)).arg(filter.leastPixels).arg(filter.noiseRadius).arg(bin.toString());
    return {"frame", text.toStdString()};
}

const Formula *largestBlobFormula(const SeriesKey &key)
{
    const QStringList words = toQString(key.field).split(u' ');
    const Result<ColorBin> bin = ColorBin::parse(words.mid(3));
    if (key.topic != "frame" || !bin)
        return nullptr;
    const auto evaluate =
        [bin = *bin, field = words[0].toStdString(), search = words.mid(1),
         filter = BlobFilter{words[1].toInt(), std::min(words[2].toInt(), BlobFilter::largestNoiseRadius)}](
            const Record &frame) {
            // The fields of one blob are asked for in a row.
            thread_local std::tuple<SharedBytes, QStringList, Record> last;
            auto &[jpeg, lastSearch, blob] = last;
            if (!frame.jpeg.isSameAs(jpeg) || search != lastSearch) {
                const QImage image = frame.jpeg ? decodeJpeg(*frame.jpeg) : QImage();
                last = {frame.jpeg, search, {}};
                if (!image.isNull())
                    blob.fields = largestBlobFields(BlobFinder(image).find(bin, filter).blobs);
            }
            return blob.number(field);
        };
    static std::mutex mutex;
    static std::map<std::string, Formula> formulas;
    const std::scoped_lock lock(mutex);
    return &formulas.try_emplace(key.field, Formula{key.topic, evaluate}).first->second;
}

} // namespace binnacle
