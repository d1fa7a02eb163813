#include "widgets/panels/picker/sample_list.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace binnacle {
namespace {

constexpr int thumbnailSide = 36;

QRect crossOf(const QRect &item)
{
    return {item.right() - 19, item.center().y() - 7, 16, 16};
}

} // namespace

SampleList::SampleList(Picker &picker)
    : m_picker(picker)
{
    describe(this, tr("Samples"),
             tr("How much of each sample the colour matches. Shift-drag adds one, from any picture."));
    setFlow(LeftToRight);
    setIconSize({thumbnailSide, thumbnailSide});
    setFixedHeight(thumbnailSide + 20);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(theme::captionFont());
    connect(&picker, &Picker::changed, this, &SampleList::showSamples);
}

void SampleList::showSamples()
{
    if (const auto now = std::tuple(m_picker.samples(), m_picker.limits(), m_picker.lightPercent());
        std::exchange(m_shown, now) == now)
        return;
    clear();
    for (const ColorSample &sample : m_picker.samples()) {
        const double share = sample.shareIn(m_picker.limits(), m_picker.lightPercent());
        // Rounding must not make "all" or "none" of what is only nearly so.
        const int percent = share == 0 || share == 1 ? int(100 * share) : std::clamp(qRound(100 * share), 1, 99);
        const bool isAmiss = sample.isWanted ? share < 0.5 : share > 0.1;
        const QString text = (sample.isWanted ? tr("Should match") : tr("Must not match")) + u'\n'
            + (isAmiss ? u"⚠ "_s : QString()) + tr("%1 % does").arg(percent);
        const QImage thumbnail = withBrightness(sample.pixels, m_picker.lightPercent()).scaled(iconSize());
        auto *item = new QListWidgetItem(QPixmap::fromImage(thumbnail), text, this);
        item->setSizeHint({thumbnailSide + fontMetrics().size(0, text).width() + 40, thumbnailSide + 8});
    }
}

void SampleList::remove(int row)
{
    m_picker.removeSample(row);
    m_picker.finishEdit();
}

void SampleList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete && currentRow() >= 0)
        remove(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void SampleList::mousePressEvent(QMouseEvent *event)
{
    if (const QModelIndex index = indexAt(event->pos());
        index.isValid() && crossOf(visualRect(index)).contains(event->pos()))
        remove(index.row());
}

void SampleList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    for (int row = 0; row < count(); ++row)
        theme::icon(u"close"_s, theme::Role::Muted).paint(&painter, crossOf(visualItemRect(item(row))));
    painter.setPen(theme::color(theme::Role::Muted));
    if (count() == 0)
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Samples are listed here. Shift-drag adds more, from any picture."));
}

} // namespace binnacle
