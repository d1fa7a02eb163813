#include "widgets/families/helm/match/scoreboard.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/families/helm/helm_panel.h"

#include <QKeyEvent>
#include <QPainter>

namespace binnacle::helm {

namespace {

/// Returns the part of `box` between two shares of its width and two of its height.
QRectF partOf(const QRectF &box, double left, double right, double top = 0, double bottom = 1)
{
    return {box.left() + left * box.width(), box.top() + top * box.height(), (right - left) * box.width(),
            (bottom - top) * box.height()};
}

Duration wholeSeconds(Duration time)
{
    return std::chrono::ceil<std::chrono::seconds>(time);
}

void paintTeam(QPainter &painter, const QRectF &box, const Standing &standing, Team team, bool isTall)
{
    const theme::Role role = colorRoleOf(team);
    painter.setPen(standing.activeGoal == team ? QPen(theme::color(role), std::max(2.0, box.height() / 50))
                                               : QPen(Qt::NoPen));
    painter.setBrush(theme::tint(role, 0.18));
    const double rounding = std::max(4.0, box.height() / 25);
    painter.drawRoundedRect(box, rounding, rounding);
    drawFilling(painter, isTall ? partOf(box, 0.05, 0.95, 0.06, 0.26) : partOf(box, 0.04, 0.42, 0.2, 0.8),
                titleOf(team), theme::color(role));
    drawFilling(painter, isTall ? partOf(box, 0.06, 0.94, 0.24, 0.96) : partOf(box, 0.42, 0.96, 0.04, 0.96),
                QString::number(standing.score[team]), theme::color(theme::Role::Text));
}

} // namespace

void drawFilling(QPainter &painter, const QRectF &box, const QString &text, const QColor &color)
{
    QFont font = theme::valueFont();
    font.setPixelSize(std::max(1, int(box.height() * 0.8)));
    const double excess = steadyTextWidth(QFontMetricsF(font), text) / box.width();
    if (excess > 1)
        font.setPixelSize(std::max(1, int(font.pixelSize() / excess) - 1));
    painter.setFont(font);
    painter.setPen(color);
    drawSteadyText(painter, box, Qt::AlignHCenter, text);
}

void paintStanding(QPainter &painter, const QRectF &area, const Standing &standing)
{
    const bool isTall = area.height() > area.width() / 5;
    paintTeam(painter, isTall ? partOf(area, 0, 0.485, 0.26, 0.84) : partOf(area, 0, 0.27), standing, Team::Red,
              isTall);
    paintTeam(painter, isTall ? partOf(area, 0.515, 1, 0.26, 0.84) : partOf(area, 0.73, 1), standing, Team::Blue,
              isTall);

    QString headline = standing.headline();
    if (standing.activeGoal && standing.untilSwitch > 0s && standing.untilSwitch < standing.clock)
        headline = Text::tr("%1, %2 s more").arg(headline).arg(int(toSeconds(wholeSeconds(standing.untilSwitch))));
    const QColor ink = theme::color(standing.activeGoal ? colorRoleOf(*standing.activeGoal) : theme::Role::Text);
    if (standing.stage == Stage::Practice && !isTall) {
        drawFilling(painter, partOf(area, 0.29, 0.71, 0.2, 0.8), headline, theme::color(theme::Role::Muted));
        return;
    }
    drawFilling(painter, isTall ? partOf(area, 0, 1, 0.87, 1) : partOf(area, 0.28, 0.72, 0.56, 1), headline, ink);
    if (standing.stage != Stage::Practice)
        drawFilling(painter, isTall ? partOf(area, 0, 1, 0, 0.24) : partOf(area, 0.28, 0.72, 0, 0.58),
                    formatClock(wholeSeconds(standing.clock)), theme::color(theme::Role::Text));
}

Scoreboard::Scoreboard(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Scoreboard"), tr("The score, the time left and the goal that counts now"));
}

void Scoreboard::setStanding(std::optional<Standing> standing)
{
    if (standing) {
        standing->clock = wholeSeconds(standing->clock);
        standing->untilSwitch = wholeSeconds(standing->untilSwitch);
    }
    if (std::exchange(m_standing, standing) == standing)
        return;
    setAccessibleDescription(standing ? tr("%1. Red %2, Blue %3")
                                            .arg(standing->headline())
                                            .arg(standing->score[Team::Red])
                                            .arg(standing->score[Team::Blue])
                                      : QString());
    update();
}

void Scoreboard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double margin = std::max(6.0, height() / 30.0);
    const QRectF area = QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    if (m_standing) {
        paintStanding(painter, area, *m_standing);
    } else {
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The score is known only to an admiral, or on a simulated pond."));
    }
}

void Scoreboard::keyPressEvent(QKeyEvent *event)
{
    if (isWindow() && event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

void Scoreboard::mouseDoubleClickEvent(QMouseEvent * /*event*/)
{
    if (isWindow())
        close();
}

} // namespace binnacle::helm
