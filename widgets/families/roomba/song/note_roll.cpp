#include "widgets/families/roomba/song/note_roll.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace binnacle::roomba {

namespace {
constexpr double wholeNotePixels = 150;
constexpr double rollMargin = 40;
constexpr std::array rollKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End};
} // namespace

NoteRoll::NoteRoll(QWidget *parent)
    : QWidget(parent)
{
    describe(this, tr("Notes"), tr("Click a note to choose it. Up and Down change its pitch, and Delete removes it."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void NoteRoll::setTune(const Tune &tune)
{
    m_tune = tune;
    m_starts = {0};
    for (const Tune::Note &note : tune.notes)
        m_starts.push_back(m_starts.back() + std::max(6.0, note.length() * wholeNotePixels));
    choose(m_chosen);
}

void NoteRoll::choose(int note)
{
    m_chosen = std::min(note, int(m_tune.notes.size()) - 1);
    if (m_chosen < 0)
        scrollTo(m_scroll);
    else
        scrollTo(std::min(std::max(m_scroll, m_starts[m_chosen + 1] + rollMargin - width()),
                          m_starts[m_chosen] - rollMargin));
}

void NoteRoll::scrollTo(double pixels)
{
    m_scroll = std::clamp(pixels, 0.0, std::max(0.0, m_starts.back() + rollMargin - width()));
    update();
}

void NoteRoll::pick(int note)
{
    if (m_tune.notes.empty())
        return;
    choose(std::max(note, 0));
    emit picked(m_chosen);
}

bool NoteRoll::event(QEvent *event)
{
    // Otherwise the arrow keys would drive the robot.
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(std::ranges::count(rollKeys, static_cast<QKeyEvent *>(event)->key()) > 0);
        return true;
    }
    return QWidget::event(event);
}

void NoteRoll::keyPressEvent(QKeyEvent *event)
{
    const int semitones = event->modifiers() & Qt::ShiftModifier ? 12 : 1;
    switch (event->key()) {
    case Qt::Key_Left: pick(m_chosen - 1); break;
    case Qt::Key_Right: pick(m_chosen + 1); break;
    case Qt::Key_Home: pick(0); break;
    case Qt::Key_End: pick(int(m_tune.notes.size())); break;
    case Qt::Key_Up: emit transposeWanted(semitones); break;
    case Qt::Key_Down: emit transposeWanted(-semitones); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: emit removalWanted(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void NoteRoll::mousePressEvent(QMouseEvent *event)
{
    pick(int(std::ranges::upper_bound(m_starts, event->position().x() + m_scroll) - m_starts.begin()) - 1);
}

void NoteRoll::wheelEvent(QWheelEvent *event)
{
    scrollTo(m_scroll - (event->angleDelta().x() + event->angleDelta().y()) / 2.0);
}

void NoteRoll::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    painter.setPen(theme::color(Role::Muted));
    if (m_tune.notes.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Strike the keys, or open or paste an RTTTL ring tone."));
        return;
    }
    int lowest = Tune::highestPitch;
    int highest = Tune::lowestPitch;
    for (const Tune::Note &note : m_tune.notes) {
        lowest = std::min(lowest, note.pitch.value_or(lowest));
        highest = std::max(highest, note.pitch.value_or(highest));
    }
    painter.setFont(theme::captionFont());
    painter.setRenderHint(QPainter::Antialiasing);
    const double barHeight = painter.fontMetrics().height();
    const double step = std::min(barHeight, (height() - barHeight - 6) / std::max(highest - lowest, 1));
    for (int place = 0; place < std::ssize(m_tune.notes); ++place) {
        const QRectF column(m_starts[place] - m_scroll, 0, m_starts[place + 1] - m_starts[place], height());
        if (!column.intersects(rect()))
            continue;
        if (place == m_chosen)
            painter.fillRect(column, theme::tint(Role::Accent, hasFocus() ? 0.25 : 0.14));
        const std::optional<int> pitch = m_tune.notes[place].pitch;
        const double rise = pitch ? (*pitch - (lowest + highest) / 2.0) * step : 0;
        const QRectF bar(column.left() + 1, (height() - barHeight) / 2 - rise, column.width() - 2, barHeight);
        painter.setPen(pitch ? QPen(Qt::NoPen) : QPen(theme::color(Role::Muted), 1, Qt::DotLine));
        painter.setBrush(pitch ? QBrush(theme::color(Role::Accent)) : QBrush());
        painter.drawRoundedRect(bar, 3, 3);
        painter.setPen(theme::color(Role::Canvas));
        if (pitch && painter.fontMetrics().horizontalAdvance(pitchName(*pitch)) < bar.width())
            painter.drawText(bar, Qt::AlignCenter, pitchName(*pitch));
    }
}

} // namespace binnacle::roomba
