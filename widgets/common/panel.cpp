#include "widgets/common/panel.h"

#include "widgets/common/dialogs.h"

namespace binnacle {

Panel::Panel(QWidget *parent)
    : QWidget(parent)
{
    m_restTimer.setSingleShot(true);
    connect(&m_restTimer, &QTimer::timeout, this, [this] {
        if (m_isRefreshOwed)
            refreshIfVisible();
    });
}

void Panel::bind(Session *session)
{
    if (session && session == m_session)
        return;
    // A mouse button that is down now will come up on the next session, which would leave this one moving.
    if (m_session && m_session->isLive())
        m_session->release();
    disconnect(m_updates);
    m_session = session;
    if (session)
        m_updates = connect(session, &Session::updated, this, &Panel::refreshIfVisible);
    m_restTimer.stop();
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

void Panel::release()
{
    if (m_session)
        m_session->release();
}

void Panel::reportFailure(const Result<> &outcome)
{
    if (!outcome)
        emit noticeRaised(Event::Severity::Fault, outcome.error().message);
}

void Panel::confirm(const QString &question, const QString &agreeLabel, const std::function<void()> &onAgreed)
{
    askToConfirm(this, question, agreeLabel, [this, onAgreed, asked = m_session] {
        if (asked && asked == m_session)
            onAgreed();
    });
}

void Panel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refreshIfVisible();
}

bool Panel::isOnScreen() const
{
    // A dock behind another's tab counts as visible, but is moved off the window.
    return isVisible() && window()->rect().intersects(QRect(mapTo(window(), QPoint()), size()));
}

void Panel::refreshIfVisible()
{
    m_isRefreshOwed = m_restTimer.isActive();
    if (!m_session || m_isRefreshOwed || !isOnScreen())
        return;
    if (m_restTimer.interval() > 0)
        m_restTimer.start();
    refresh();
}

} // namespace binnacle
