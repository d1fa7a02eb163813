#pragma once

#include "core/vision/blob_finder.h"

namespace binnacle {

enum class CodeFormat { OpenCvPython, OpenCvCpp, OpenMv, CHeader };

/// Returns "opencv", "opencv-cpp", "openmv" and "c", in the order of `CodeFormat`.
const QStringList &codeFormatNames();

/// OpenMV takes only LAB, so a bin of another space has to be fitted anew for it.
constexpr ColorSpace spaceFor(CodeFormat format, ColorSpace preferred)
{
    return format == CodeFormat::OpenMv ? ColorSpace::Lab : preferred;
}

/// Returns code that finds the colour elsewhere. Its identifiers are made of the letters and digits of `name`.
QString thresholdCode(CodeFormat format, const ColorBin &bin, const BlobFilter &filter, const QString &name);

} // namespace binnacle
