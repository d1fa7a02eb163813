#include "widgets/families/roomba/song/piano.h"

#include "core/families/roomba/protocol/tune.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <numeric>

namespace binnacle::roomba {

namespace {

constexpr int lowestKey = 60;
constexpr int keyboardOctaves = 4;
constexpr int highestKey = lowestKey + 12 * keyboardOctaves;

bool isBlackKey(int pitch)
{
    return pitchName(pitch).contains(u'#');
}

/// The white keys come first, as they are drawn.
std::vector<int> keysFromBack()
{
    std::vector<int> keys(highestKey - lowestKey + 1);
    std::iota(keys.begin(), keys.end(), lowestKey);
    std::ranges::stable_sort(keys, {}, isBlackKey);
    return keys;
}

} // namespace

Piano::Piano(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Keyboard"),
             tr("Click a key to add its note. Left and Right choose a key, and Enter strikes it."));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMaximumHeight(110);
}

void Piano::setLit(std::optional<int> pitch)
{
    if (std::exchange(m_lit, pitch) != pitch)
        update();
}

QRectF Piano::keyRect(int pitch) const
{
    constexpr std::array whitesBelow{0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6};
    const double whiteWidth = (width() - 1.0) / (7 * keyboardOctaves + 1);
    const int octave = (pitch - lowestKey) / 12;
    const double left = (7 * octave + whitesBelow[pitch % 12]) * whiteWidth;
    return isBlackKey(pitch) ? QRectF(left - 0.32 * whiteWidth, 0, 0.64 * whiteWidth, 0.58 * height())
                             : QRectF(left, 0, whiteWidth, height() - 1);
}

bool Piano::event(QEvent *event)
{
    // Otherwise the arrow keys would drive the robot.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
        return true;
    }
    return QWidget::event(event);
}

void Piano::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit struck(m_focusedPitch);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_focusedPitch = std::clamp(m_focusedPitch + (event->key() == Qt::Key_Left ? -1 : 1), lowestKey, highestKey);
        setAccessibleDescription(pitchName(m_focusedPitch));
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Piano::mousePressEvent(QMouseEvent *event)
{
    std::optional<int> topmost;
    for (const int pitch : keysFromBack()) {
        if (keyRect(pitch).contains(event->position()))
            topmost = pitch;
    }
    if (topmost && event->button() == Qt::LeftButton)
        emit struck(m_focusedPitch = *topmost);
}

void Piano::paintEvent(QPaintEvent * /*event*/)
{
    // A piano has the same colours in either theme.
    const QColor ivory(0xe6, 0xe8, 0xeb);
    const QColor ebony(0x22, 0x25, 0x2a);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::captionFont());
    painter.translate(0.5, 0.5);
    for (const int pitch : keysFromBack()) {
        const QRectF key = keyRect(pitch);
        const QColor plain = isBlackKey(pitch) ? ebony : ivory;
        painter.setPen(ebony.lighter(220));
        painter.setBrush(pitch == m_lit ? theme::color(theme::Role::Accent) : plain);
        painter.drawRoundedRect(key, 2, 2);
        if (pitch % 12 == 0 && key.width() > 14)
            painter.drawText(key, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, pitchName(pitch));
        if (hasFocus() && pitch == m_focusedPitch) {
            painter.setBrush(theme::color(theme::Role::Warning));
            painter.drawEllipse(QPointF(key.center().x(), key.bottom() - 7), 3.5, 3.5);
        }
    }
}

} // namespace binnacle::roomba
