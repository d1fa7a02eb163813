#pragma once

#include "core/base/bytes.h"

#include <QImage>

#include <memory>
#include <optional>

namespace binnacle {

/// This is a TurboJPEG handle.
using JpegCodec = std::unique_ptr<void, int (*)(void *)>;

/// A handle that has failed in a header can misread the next one, so make one for each picture.
JpegCodec makeJpegDecoder();
JpegCodec makeJpegEncoder();

struct JpegHeader {
    QSize size;
    /// These two are TurboJPEG's numbers.
    int subsampling = 0;
    int colorSpace = 0;
};

std::optional<JpegHeader> readJpegHeader(ByteView jpeg);
/// Gives the same pixels as OpenCV does, or a null image. The caller has checked the size in the header.
QImage decodeJpeg(ByteView jpeg);
/// Makes a baseline 4:2:2 JPEG with the standard Huffman tables.
Bytes encodeJpeg(const QImage &image, int quality);

} // namespace binnacle
