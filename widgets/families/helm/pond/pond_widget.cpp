#include "widgets/families/helm/pond/pond_widget.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/families/helm/match/scoreboard.h"
#include "widgets/families/helm/pond/pond_captions.h"
#include "widgets/families/helm/pond/pond_painter.h"

#include <QPainter>

namespace binnacle::helm {

PondWidget::PondWidget(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Pond"),
             tr("The simulated pond, 12 m by 8 m. Your water lands on the dotted ring ahead of your boat."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void PondWidget::setState(const HelmState &state, Timestamp now)
{
    if (state.pond.isSameAs(m_state.pond))
        return;
    m_state = state;
    m_now = now;
    update();
}

void PondWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Role::Surface));
    if (!m_state.pond)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double scoreHeight = m_isScoreShown ? std::clamp(height() * 0.1, 30.0, 64.0) : 0;
    const QRectF water = fitInside({pond::length, pond::width}, QRectF(rect()).adjusted(8, 4 + scoreHeight, -4, -8));
    paintPond(painter, water, m_state, m_now);
    paintCaptions(painter, water, m_state, m_now);
    if (m_isScoreShown)
        paintStanding(painter, {water.left(), water.top() - scoreHeight - 2, water.width(), scoreHeight - 4},
                      *Standing::of(m_state, m_now));
}

} // namespace binnacle::helm
