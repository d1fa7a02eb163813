#pragma once

#include "core/flight/reading/mode_history.h"
#include "widgets/common/time_axis.h"

#include <QColor>

namespace binnacle {

/// Modes take their colours in the order of their first use, so that those of one flight are easy to tell apart. A mode
/// that is not known is muted.
QColor modeColor(const ModeHistory &history, std::optional<std::uint32_t> mode);

/// These two fill the height of `lane`, and write in the painter's font where the words fit.
void paintModeBand(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const ModeHistory &history);
void paintArmedBand(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const ModeHistory &history);
/// Tints an area faintly by mode, for lines to be drawn over, and names the modes along its bottom.
void paintModeShades(QPainter &painter, const QRectF &area, const TimeAxis &axis, const ModeHistory &history);

} // namespace binnacle
