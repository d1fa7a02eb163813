#include "core/vision/picture.h"

#include "core/vision/image_file.h"
#include "core/vision/jpeg_codec.h"
#include "core/vision/jpeg_markers.h"

#include <numeric>
#include <turbojpeg.h>

namespace binnacle {

namespace {

std::optional<JpegHeader> readPlanarHeader(ByteView jpeg)
{
    const std::optional<JpegHeader> header = readJpegHeader(jpeg);
    const bool fits = header && std::max(header->size.width(), header->size.height()) <= Picture::largestJpegSide;
    return fits && header->colorSpace == TJCS_YCbCr ? header : std::nullopt;
}

std::uint8_t toLevel(int fixedPoint)
{
    return std::uint8_t(std::clamp((fixedPoint + 0x8000) >> 16, 0, 255));
}

/// Returns the pixels that fall into place `index` of `count`. There is at least one.
Range pixelsOf(int index, int count, int pixelCount)
{
    const auto firstOf = [&](int place) { return (place * pixelCount + count - 1) / count; };
    if (count > pixelCount)
        return {index * pixelCount / count, index * pixelCount / count};
    return {firstOf(index), firstOf(index + 1) - 1};
}

/// Sums down the columns first, which the compiler can do many at a time.
void sumRows(const Bytes &plane, int stride, Range rows, std::span<int> sums)
{
    std::ranges::fill(sums, 0);
    for (int y = rows.min; y <= rows.max; ++y) {
        const std::uint8_t *row = &plane[std::size_t(y) * stride];
        std::transform(sums.begin(), sums.end(), row, sums.begin(), std::plus());
    }
}

std::uint8_t meanOf(std::span<const int> sums, Range columns, Range rows)
{
    const int sum = std::accumulate(sums.begin() + columns.min, sums.begin() + columns.max + 1, 0);
    const int count = (columns.max - columns.min + 1) * (rows.max - rows.min + 1);
    return std::uint8_t((sum + count / 2) / count);
}

} // namespace

Yuv toYuv(QRgb color)
{
    const int red = qRed(color);
    const int green = qGreen(color);
    const int blue = qBlue(color);
    return {toLevel(19595 * red + 38470 * green + 7471 * blue),
            toLevel((128 << 16) - 11059 * red - 21709 * green + 32768 * blue),
            toLevel((128 << 16) + 32768 * red - 27439 * green - 5329 * blue)};
}

QRgb toRgb(Yuv color)
{
    const int light = color[0] << 16;
    const int u = color[1] - 128;
    const int v = color[2] - 128;
    return qRgb(toLevel(light + 91881 * v), toLevel(light - 22554 * u - 46802 * v), toLevel(light + 116130 * u));
}

std::optional<QSize> wholeJpegSize(ByteView jpeg)
{
    if (!findJpegEnd(jpeg))
        return std::nullopt;
    const std::optional<JpegHeader> header = readPlanarHeader(jpeg);
    return header ? std::optional(header->size) : std::nullopt;
}

Picture::Picture(QSize size)
    : Picture(size, TJSAMP_444)
{
}

Picture::Picture(QSize size, int subsampling)
    : m_size(size)
    , m_subsampling(subsampling)
{
    for (int channel = 0; channel < colorChannelCount && !size.isEmpty(); ++channel) {
        m_steps[channel] = channel == 0 ? QSize(1, 1) : QSize(tjMCUWidth[subsampling], tjMCUHeight[subsampling]) / 8;
        m_strides[channel] = tjPlaneWidth(channel, size.width(), subsampling);
        m_planes[channel].resize(std::size_t(m_strides[channel]) * tjPlaneHeight(channel, size.height(), subsampling));
    }
}

std::optional<Picture> Picture::fromJpeg(ByteView jpeg)
{
    const std::optional<JpegEnd> end = findJpegEnd(jpeg);
    const std::optional<JpegHeader> header = end ? readPlanarHeader(jpeg) : std::nullopt;
    if (!header)
        return std::nullopt;
    Picture picture(header->size, header->subsampling);
    if (picture.decode(jpeg))
        return picture;

    // TurboJPEG warns alike of spare bytes and of missing ones. A whole picture comes out the same when more data
    // follows its own, and whatever the planes held before; one that is cut, or fails to decode, does not.
    Bytes longer = toBytes(jpeg);
    longer.insert(longer.begin() + std::ptrdiff_t(end->dataEnd), 64, 0x5A);
    Picture second(header->size, header->subsampling);
    for (Bytes &plane : second.m_planes)
        std::ranges::fill(plane, 0xFF);
    std::ignore = second.decode(longer);
    return second.m_planes == picture.m_planes ? std::optional(std::move(picture)) : std::nullopt;
}

bool Picture::decode(ByteView jpeg)
{
    std::array planes{m_planes[0].data(), m_planes[1].data(), m_planes[2].data()};
    return tjDecompressToYUVPlanes(makeJpegDecoder().get(), jpeg.data(), jpeg.size(), planes.data(), m_size.width(),
                                   m_strides.data(), m_size.height(), TJFLAG_LIMITSCANS)
        == 0;
}

Picture Picture::fromImage(const QImage &image)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    Picture picture(image.size());
    for (int y = 0; y < pixels.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        for (int x = 0; x < pixels.width(); ++x)
            picture.set(x, y, toYuv(row[x]));
    }
    return picture;
}

Result<Picture> Picture::fromFile(const QString &path)
{
    return readImage(path, {1280, 1280}).map(fromImage);
}

Yuv Picture::at(int x, int y) const
{
    Yuv color{};
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        const QSize step = m_steps[channel];
        color[channel] = m_planes[channel][y / step.height() * m_strides[channel] + x / step.width()];
    }
    return color;
}

void Picture::set(int x, int y, Yuv color)
{
    for (int channel = 0; channel < colorChannelCount; ++channel)
        m_planes[channel][y * m_size.width() + x] = color[channel];
}

Picture Picture::scaled(QSize size) const
{
    Picture result(size);
    std::vector<Range> columns(size.width());
    for (int channel = 0; channel < colorChannelCount; ++channel) {
        const QSize step = m_steps[channel];
        for (int x = 0; x < size.width(); ++x) {
            const Range pixels = pixelsOf(x, size.width(), m_size.width());
            columns[x] = {pixels.min / step.width(), pixels.max / step.width()};
        }
        std::vector<int> sums(columns.empty() ? 0 : columns.back().max + 1);
        std::uint8_t *next = result.m_planes[channel].data();
        for (int y = 0; y < size.height(); ++y) {
            const Range pixels = pixelsOf(y, size.height(), m_size.height());
            const Range rows{pixels.min / step.height(), pixels.max / step.height()};
            sumRows(m_planes[channel], m_strides[channel], rows, sums);
            for (const Range &column : columns)
                *next++ = meanOf(sums, column, rows);
        }
    }
    return result;
}

QImage Picture::toImage() const
{
    QImage image(m_size, QImage::Format_RGB32);
    std::array planes{m_planes[0].data(), m_planes[1].data(), m_planes[2].data()};
    if (tjDecodeYUVPlanes(makeJpegDecoder().get(), planes.data(), m_strides.data(), m_subsampling, image.bits(),
                          m_size.width(), int(image.bytesPerLine()), m_size.height(), TJPF_BGRA, 0)
        != 0) {
        return {};
    }
    return image;
}

Bytes Picture::toJpeg(int quality) const
{
    const Picture colors = scaled({(m_size.width() + 1) / 2, m_size.height()});
    std::array planes{m_planes[0].data(), colors.m_planes[1].data(), colors.m_planes[2].data()};
    const std::array strides{m_strides[0], colors.m_strides[1], colors.m_strides[2]};
    unsigned long length = tjBufSize(m_size.width(), m_size.height(), TJSAMP_422);
    Bytes jpeg(length);
    unsigned char *buffer = jpeg.data();
    if (tjCompressFromYUVPlanes(makeJpegEncoder().get(), planes.data(), m_size.width(), strides.data(), m_size.height(),
                                TJSAMP_422, &buffer, &length, quality, TJFLAG_NOREALLOC)
        != 0) {
        return {};
    }
    return toBytes(ByteView(jpeg).first(length));
}

} // namespace binnacle
