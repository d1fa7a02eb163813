#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/vision/color_bin.h"

#include <QImage>

namespace binnacle {

/// Holds a picture as planes of Y, U and V, top row first. The colour planes may be coarser, as they are in a JPEG.
class Picture {
public:
    static constexpr int largestJpegSide = 2048;

    explicit Picture(QSize size = {0, 0});

    /// Padding and stray bytes do no harm, but a picture that lacks any of its data is refused.
    static std::optional<Picture> fromJpeg(ByteView jpeg);
    static Picture fromImage(const QImage &image);
    /// Takes any picture that Qt reads, and shrinks it to 1280 pixels at most.
    static Result<Picture> fromFile(const QString &path);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] Yuv at(int x, int y) const;
    /// Call this only on a picture that did not come from a JPEG.
    void set(int x, int y, Yuv color);

    /// Shrinking takes the mean of the pixels covered, and enlarging repeats them, so grid cells keep their values.
    [[nodiscard]] Picture scaled(QSize size) const;
    [[nodiscard]] QImage toImage() const;
    /// Makes a baseline 4:2:2 JPEG.
    [[nodiscard]] Bytes toJpeg(int quality) const;

private:
    Picture(QSize size, int subsampling);
    /// False after a warning too, though the planes may then be whole.
    [[nodiscard]] bool decode(ByteView jpeg);

    QSize m_size;
    int m_subsampling;
    std::array<int, colorChannelCount> m_strides{};
    /// This is how many pixels share one sample of each plane.
    std::array<QSize, colorChannelCount> m_steps;
    std::array<Bytes, colorChannelCount> m_planes;
};

/// Returns the size in the header of a JPEG that has its end marker. Padding may follow that.
std::optional<QSize> wholeJpegSize(ByteView jpeg);

Yuv toYuv(QRgb color);
QRgb toRgb(Yuv color);

} // namespace binnacle
