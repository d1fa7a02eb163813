#include "core/vision/jpeg_codec.h"

#include <turbojpeg.h>

namespace binnacle {

JpegCodec makeJpegDecoder()
{
    return {tjInitDecompress(), tjDestroy};
}

JpegCodec makeJpegEncoder()
{
    return {tjInitCompress(), tjDestroy};
}

std::optional<JpegHeader> readJpegHeader(ByteView jpeg)
{
    JpegHeader header;
    const JpegCodec codec = makeJpegDecoder();
    if (tjDecompressHeader3(codec.get(), jpeg.data(), jpeg.size(), &header.size.rwidth(), &header.size.rheight(),
                            &header.subsampling, &header.colorSpace)
            != 0
        && tjGetErrorCode(codec.get()) != TJERR_WARNING) {
        return std::nullopt;
    }
    // An error that follows a warning is reported as a warning, but leaves these unset.
    return header.subsampling < 0 || header.size.isEmpty() ? std::nullopt : std::optional(header);
}

QImage decodeJpeg(ByteView jpeg)
{
    QImage image(readJpegHeader(jpeg).value_or(JpegHeader()).size, QImage::Format_RGB32);
    if (image.isNull())
        return {};
    // Many cameras send stray bytes, which cause a warning. Where a warning leaves rows unwritten, they are black.
    image.fill(Qt::black);
    const JpegCodec codec = makeJpegDecoder();
    const bool isWhole = tjDecompress2(codec.get(), jpeg.data(), jpeg.size(), image.bits(), image.width(),
                                       int(image.bytesPerLine()), image.height(), TJPF_BGRA, TJFLAG_LIMITSCANS)
        == 0;
    return isWhole || tjGetErrorCode(codec.get()) == TJERR_WARNING ? image : QImage();
}

Bytes encodeJpeg(const QImage &image, int quality)
{
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    unsigned long length = tjBufSize(pixels.width(), pixels.height(), TJSAMP_422);
    Bytes jpeg(length);
    unsigned char *buffer = jpeg.data();
    if (tjCompress2(makeJpegEncoder().get(), pixels.constBits(), pixels.width(), int(pixels.bytesPerLine()),
                    pixels.height(), TJPF_BGRX, &buffer, &length, TJSAMP_422, quality, TJFLAG_NOREALLOC)
        != 0) {
        return {};
    }
    return toBytes(ByteView(jpeg).first(length));
}

} // namespace binnacle
