#pragma once

#include "core/base/round_steps.h"

#include <QRectF>
#include <QString>

class QFontMetricsF;
class QPainter;

namespace binnacle {

/// Draws one line with every digit the same width, so that a changing number stands still.
void drawSteadyText(QPainter &painter, const QRectF &box, Qt::Alignment horizontal, const QString &text);
double steadyTextWidth(const QFontMetricsF &metrics, const QString &text);

/// Returns text like "12.6 V", in the user's locale.
QString formatValue(double value, int decimals, const QString &unit = {});
/// Does the same with about this many significant digits, but never rounds a whole number.
QString formatDigits(double value, int digits, const QString &unit = {});

/// Returns the largest rectangle of `shape`'s proportions that fits in the middle of `area`.
QRectF fitInside(QSizeF shape, const QRectF &area);

} // namespace binnacle
