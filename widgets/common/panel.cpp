#include "widgets/common/panel.h"

#include "core/base/background_job.h"
#include "core/platform/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"

#include <QProgressDialog>
#include <QPushButton>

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
    onSessionChanged();
    refreshCommandControls();
    refreshNow();
}

void Panel::refreshNow()
{
    m_restTimer.stop();
    refreshIfVisible();
}

bool Panel::canCommand() const
{
    return m_session && m_session->isLive() && m_session->tracker().isLinkOpen();
}

QString Panel::disabledReason(const QString &verb) const
{
    return m_session ? m_session->disabledReason(verb) : tr("No robot is connected.");
}

QAbstractButton *Panel::bindCommand(const Command &command, QAbstractButton *button)
{
    connect(button, &QAbstractButton::clicked, this, [this, command] { submit(command); });
    return requireCommand(command.verb, button);
}

QPushButton *Panel::makeCommandButton(const Command &command, const QString &label, const QString &toolTip)
{
    QPushButton *button = makeButton(label, toolTip);
    bindCommand(command, button);
    return button;
}

QAbstractButton *Panel::bindSwitch(const QString &verb, const std::function<bool()> &isOn, QAbstractButton *button,
                                   const QStringList &words)
{
    button->setCheckable(true);
    connect(button, &QAbstractButton::clicked, this, [this, verb, words](bool isWanted) {
        submit({verb, {words[isWanted ? 1 : 0]}});
    });
    m_switches.emplace_back(button, isOn);
    return requireCommand(verb, button);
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

void Panel::saveInBackground(const QString &path, const std::function<Result<Bytes>(const JobControl &)> &makeContent)
{
    const auto save = [path, makeContent](const JobControl &control) {
        const Result<Bytes> content = makeContent(control);
        if (control.stop.stop_requested())
            return Result<>(fail(tr("Cancelled")));
        return content.and_then([&path](const Bytes &bytes) { return writeFile(path, bytes); });
    };
    // The dialog shows itself only if the work lasts.
    auto *progress = new QProgressDialog(tr("Saving…"), tr("Cancel"), 0, 100, this);
    progress->setMinimumDuration(500);
    progress->setValue(0);
    auto *job = new BackgroundJob(progress);
    connect(job, &BackgroundJob::progressChanged, progress, &QProgressDialog::setValue);
    connect(progress, &QProgressDialog::canceled, job, &BackgroundJob::cancel);
    job->start(save, [this, progress, path](const Result<> &saved) {
        progress->deleteLater();
        reportFailure(saved.map([&] { emit noticeRaised(Event::Severity::Info, tr("Saved %1").arg(path)); }));
    });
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
    refreshCommandControls();
}

void Panel::refreshCommandControls()
{
    for (const auto &[verb, widget, furtherReason] : m_commandControls) {
        QString reason = disabledReason(verb);
        if (reason.isEmpty() && furtherReason)
            reason = furtherReason();
        // Qt would pass the focus to the next control, and a second Enter would then press that.
        if (!reason.isEmpty() && widget->hasFocus())
            setFocus();
        setDisabledReason(widget, reason);
    }
    for (const auto &[button, isOn] : m_switches)
        button->setChecked(m_session && isOn());
}

} // namespace binnacle
