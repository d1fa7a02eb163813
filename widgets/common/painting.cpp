#include "widgets/common/painting.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

double steadyAdvance(const QFontMetricsF &metrics, QChar character)
{
    return metrics.horizontalAdvance(character.isDigit() ? QChar(u'0') : character);
}

} // namespace

double steadyTextWidth(const QFontMetricsF &metrics, const QString &text)
{
    double width = 0;
    for (const QChar character : text)
        width += steadyAdvance(metrics, character);
    return width;
}

void drawSteadyText(QPainter &painter, const QRectF &box, Qt::Alignment horizontal, const QString &text)
{
    const QFontMetricsF metrics(painter.font());
    const double width = steadyTextWidth(metrics, text);
    if (width > box.width() + 1) {
        painter.drawText(box, horizontal | Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, box.width()));
        return;
    }
    double x = box.left();
    if (horizontal.testFlag(Qt::AlignRight))
        x = box.right() - width;
    else if (horizontal.testFlag(Qt::AlignHCenter))
        x = box.center().x() - width / 2;
    const double baseline = std::round(box.center().y() + (metrics.ascent() - metrics.descent()) / 2);
    for (const QChar character : text) {
        const double advance = steadyAdvance(metrics, character);
        painter.drawText(QPointF(x + (advance - metrics.horizontalAdvance(character)) / 2, baseline), character);
        x += advance;
    }
}

QString formatValue(double value, int decimals, const QString &unit)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    const QString number = locale.toString(roundsToZero ? 0.0 : value, 'f', decimals);
    return unit.isEmpty() || unit == u"°" ? number + unit : number + u' ' + unit;
}

QString formatDigits(double value, int digits, const QString &unit)
{
    // What rounding leaves of a zero would otherwise be shown with nine more.
    if (std::abs(value) < 5e-10)
        value = 0;
    const bool isWhole = value == std::floor(value) || !std::isfinite(value);
    return formatValue(value, isWhole ? 0 : std::clamp(digits - 1 - int(std::floor(std::log10(std::abs(value)))), 0, 9),
                       unit);
}

QRectF fitInside(QSizeF shape, const QRectF &area)
{
    QRectF fitted(QPointF(), shape.scaled(area.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(area.center());
    return fitted;
}

} // namespace binnacle
