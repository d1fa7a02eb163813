#include "widgets/shell/notice_toast.h"

#include <QEvent>
#include <QLayout>
#include <QPainter>
#include <QPushButton>

namespace binnacle {

NoticeToast::NoticeToast(QWidget *parent)
    : Banner(parent)
{
    parent->installEventFilter(this);
    layout()->setContentsMargins(34, 8, 8, 8);
    const auto dismiss = [this] {
        m_faultIsFreshUntil.reset();
        setMessage({});
    };
    QPushButton *button = addButton(tr("Dismiss"), tr("Hide this message"));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, dismiss);
    m_hideTimer.setSingleShot(true);
    connect(&m_hideTimer, &QTimer::timeout, this, dismiss);
}

void NoticeToast::showNotice(Event::Severity severity, const QString &text)
{
    const bool isFault = severity == Event::Severity::Fault;
    if (!isFault && m_faultIsFreshUntil > currentTime())
        return;
    constexpr std::array roles{theme::Role::Accent, theme::Role::Warning, theme::Role::Fault};
    m_severity = severity;
    setMessage(text.left(600), roles[std::size_t(severity)]);
    if (isFault)
        m_faultIsFreshUntil = currentTime() + 3s;
    m_hideTimer.start(isFault ? 20s : 7s);
    place();
}

void NoticeToast::dismissWarning()
{
    if (m_severity == Event::Severity::Warning)
        setMessage({});
}

void NoticeToast::place()
{
    const QSize room = parentWidget()->size();
    const int wide = std::min(room.width() - 40, std::min(fontMetrics().horizontalAdvance(text()) + 150, 820));
    const int high = heightForWidth(wide);
    setGeometry((room.width() - wide) / 2, room.height() - high - 12, wide, high);
    raise();
}

bool NoticeToast::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeToast::paintEvent(QPaintEvent *event)
{
    Banner::paintEvent(event);
    QPainter painter(this);
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace binnacle
