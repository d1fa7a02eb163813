#pragma once

#include "core/base/result.h"

#include <QImage>

namespace binnacle {

constexpr int largestImageSide = 8192;

/// Takes any picture that Qt reads, upright and on white. With `shrinkTo`, a larger one is shrunk to fit that.
Result<QImage> readImage(const QString &path, QSize shrinkTo = {});
/// Returns the paths of a folder's pictures, sorted by name.
QStringList picturesIn(const QString &folder);
/// Returns patterns such as "*.png".
QStringList pictureFilePatterns();

} // namespace binnacle
