#include "widgets/flight/attitude/attitude_indicator.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>
#include <span>

namespace binnacle {

namespace {

/// The horizon has the colours that pilots know, in either theme.
constexpr QRgb skyColor = 0x2f74b5;
constexpr QRgb groundColor = 0x7a5533;
constexpr QRgb aircraftColor = 0xffd23f;
/// From the middle to the top, the indicator shows this much pitch.
constexpr double shownPitchDeg = 32;

/// The painter's origin is on the horizon.
void paintPitchLadder(QPainter &painter, double pitchDeg, double pixelsPerDegree)
{
    for (int rung = -90; rung <= 90; rung += 5) {
        if (rung == 0 || std::abs(rung - pitchDeg) > 0.55 * shownPitchDeg)
            continue;
        const double y = -rung * pixelsPerDegree;
        const double half = (rung % 10 == 0 ? 9 : 4) * pixelsPerDegree;
        painter.drawLine(QLineF(-half, y, half, y));
        if (rung % 10 == 0)
            painter.drawText(QRectF(half + 3, y - 20, 40, 40), Qt::AlignVCenter, QString::number(rung));
    }
}

/// The painter's origin is in the middle, and it is turned with the horizon.
void paintRollScale(QPainter &painter, double radius)
{
    for (const int angle : {-60, -45, -30, -20, -10, 0, 10, 20, 30, 45, 60}) {
        painter.rotate(angle);
        painter.drawLine(QLineF(0, -radius, 0, -radius - (angle % 30 == 0 ? 6 : 3)));
        painter.rotate(-angle);
    }
}

void paintAircraft(QPainter &painter, double radius, const QColor &ink)
{
    const double wing = radius * 0.75;
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 140), 4), QPen(ink, 2)}) {
        painter.setPen(pen);
        for (const double side : {-1.0, 1.0})
            painter.drawPolyline(QPolygonF({{side * wing, 0}, {side * wing * 0.3, 0}, {side * wing * 0.3, 5}}));
        painter.drawPoint(QPointF());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{0, -radius}, {-4, 7 - radius}, {4, 7 - radius}}));
}

} // namespace

QString AttitudeIndicator::Readout::text() const
{
    return reading.value ? formatValue(*reading.value, std::abs(*reading.value) < 1000 ? decimals : 0, unit) : u"–"_s;
}

AttitudeIndicator::AttitudeIndicator()
{
    describe(this, tr("Attitude indicator"),
             tr("The roll and pitch, the speed over the ground, the heading, and the height above home. A dash is a "
                "value that is not known, and a grey one is stale."));
}

std::array<AttitudeIndicator::Readout, 5> AttitudeIndicator::readouts() const
{
    Reading heading = m_state.headingDeg;
    if (heading.value)
        heading.value = std::fmod(std::round(*heading.value), 360);
    return {{{tr("Roll"), m_state.rollDeg, 0, u"°"_s},
             {tr("Pitch"), m_state.pitchDeg, 0, u"°"_s},
             {tr("Speed"), m_state.groundSpeedMPerS, 1, u"m/s"_s},
             {tr("Heading"), heading, 0, u"°"_s},
             {m_state.isAltitudeAboveSea ? tr("Above sea") : tr("Height"), m_state.altitudeM, 1, u"m"_s}}};
}

void AttitudeIndicator::setState(const State &state)
{
    if (std::exchange(m_state, state) == state)
        return;
    QStringList parts;
    for (const Readout &readout : readouts()) {
        const std::optional<Duration> age = readout.reading.age;
        parts << readout.caption + u' ' + readout.text()
                + (age ? u" (%1)"_s.arg(tr("%1 ago").arg(formatAge(*age))) : QString());
    }
    setAccessibleDescription(parts.join(u", "_s));
    update();
}

void AttitudeIndicator::paintHorizon(QPainter &painter, const QRectF &box) const
{
    const std::optional<Duration> age = std::max(m_state.rollDeg.age, m_state.pitchDeg.age);
    const double radius = std::min(box.height() / 2, box.width() / 2) - 8;
    const double pixelsPerDegree = (radius + 8) / shownPitchDeg;
    const double pitchDeg = std::clamp(*m_state.pitchDeg.value, -90.0, 90.0);
    const double reach = box.width() + box.height() + 90 * pixelsPerDegree;

    painter.save();
    painter.setClipRect(box);
    painter.fillRect(box, age ? QColor(0x6b7078) : QColor(skyColor));
    painter.translate(box.center());
    const QTransform level = painter.transform();
    painter.rotate(-*m_state.rollDeg.value);
    const QTransform rolled = painter.transform();
    painter.translate(0, pitchDeg * pixelsPerDegree);
    painter.fillRect(QRectF(-reach, 0, 2 * reach, reach), age ? QColor(0x45494f) : QColor(groundColor));
    painter.setPen(QPen(QColor(255, 255, 255, age ? 110 : 220), 1));
    painter.drawLine(QLineF(-reach, 0, reach, 0));
    painter.setFont(theme::valueFont(0.7));
    paintPitchLadder(painter, pitchDeg, pixelsPerDegree);
    painter.setTransform(rolled);
    paintRollScale(painter, radius);
    painter.setTransform(level);
    paintAircraft(painter, radius, age ? QColor(Qt::lightGray) : QColor(aircraftColor));
    painter.restore();

    const std::array<Readout, 5> all = readouts();
    painter.setFont(theme::captionFont());
    painter.setPen(Qt::white);
    const QRectF row(box.left() + 5, box.bottom() - painter.fontMetrics().height() - 2, box.width() - 10,
                     painter.fontMetrics().height());
    if (age) {
        drawSteadyText(painter, row, Qt::AlignHCenter, tr("%1 ago").arg(formatAge(*age)));
        return;
    }
    drawSteadyText(painter, row, Qt::AlignLeft, all[0].caption + u' ' + all[0].text());
    drawSteadyText(painter, row, Qt::AlignRight, all[1].caption + u' ' + all[1].text());
}

void AttitudeIndicator::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    const double lineHeight = fontMetrics().height();
    const QRectF horizon(0, 0, width(), height() - 2 * lineHeight - 3);
    if (m_state.rollDeg.value && m_state.pitchDeg.value) {
        paintHorizon(painter, horizon);
    } else {
        painter.fillRect(horizon, theme::color(Role::Raised));
        painter.setPen(theme::color(Role::Muted));
        painter.drawText(horizon.adjusted(6, 0, -6, 0), Qt::AlignCenter | Qt::TextWordWrap, m_state.noAttitudeReason);
    }

    const std::array<Readout, 5> all = readouts();
    QRectF cell(0, horizon.bottom() + 2, width() / 3.0, lineHeight);
    for (const Readout &readout : std::span(all).subspan(2)) {
        const std::optional<Duration> age = readout.reading.age;
        painter.setFont(theme::captionFont());
        painter.setPen(theme::color(Role::Muted));
        drawSteadyText(painter, cell, Qt::AlignHCenter, age ? tr("%1 ago").arg(formatAge(*age)) : readout.caption);
        painter.setFont(theme::valueFont());
        painter.setPen(theme::color(age || !readout.reading.value ? Role::Muted : Role::Text));
        drawSteadyText(painter, cell.adjusted(-8, lineHeight - 1, 8, lineHeight - 1), Qt::AlignHCenter, readout.text());
        cell.translate(cell.width(), 0);
    }
}

} // namespace binnacle
