#pragma once

#include "core/base/time.h"

#include <QImage>

namespace binnacle::camera {

/// Draws a red, a green, a blue and an orange ball, which roll to and fro on a table, each in a lane of its own.
QImage drawScene(QSize size, Duration time);

} // namespace binnacle::camera
