#include "widgets/common/panel.h"

namespace binnacle {

void Panel::bind(Session *session)
{
    if (session && session == m_session)
        return;
    disconnect(m_updates);
    m_session = session;
    if (session)
        m_updates = connect(session, &Session::updated, this, &Panel::refreshIfVisible);
    onSessionChanged();
    refreshIfVisible();
}

bool Panel::canCommand() const
{
    return m_session && m_session->isLive() && m_session->tracker().isLinkOpen();
}

void Panel::submit(const Command &command)
{
    if (m_session)
        m_session->submit(command);
}

void Panel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refreshIfVisible();
}

void Panel::refreshIfVisible()
{
    // A dock behind another's tab counts as visible, but is moved off the window.
    const bool isOnScreen = isVisible() && window()->rect().intersects(QRect(mapTo(window(), QPoint()), size()));
    if (m_session && isOnScreen)
        refresh();
}

} // namespace binnacle
