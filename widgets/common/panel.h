#pragma once

#include "core/base/job_control.h"
#include "core/device/api/session.h"
#include "core/series/field_reference.h"

#include <QJsonObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>

#include "core/log/index/log_overview.h"
#include <functional>

class QAbstractButton;
class QPushButton;

namespace binnacle {

/// Shows one device. Its dock chooses which, rebinds it at run time, and covers it while there is none.
/// The same code shows a log: draw only from `session()`, and tie controls to commands with `requireCommand()`.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(QWidget *parent = nullptr);

    /// `session` may be null.
    void bind(Session *session);
    [[nodiscard]] Session *session() const { return m_session; }

    void refreshIfVisible();
    /// Does the same without waiting for the refresh interval.
    void refreshNow();
    [[nodiscard]] bool isOnScreen() const;

    /// Returns what the user chose in the panel, kept with the layout. Later releases must go on reading what is saved
    /// here.
    [[nodiscard]] virtual QJsonObject saveState() const { return {}; }
    virtual void restoreState(const QJsonObject & /*state*/) {}

signals:
    /// Asks the window to connect to this address, run the commands once it is ready, and hand it the keys.
    /// A device of the same name is disconnected first.
    void connectRequested(const QString &address, const QStringList &commands);
    /// Asks the timeline to go to this moment of the session's own clock.
    void seekRequested(binnacle::Timestamp time);
    /// Asks the timeline to highlight this span of the session's own clock, in place of any other, or to highlight
    /// none.
    void spanMarked(std::optional<binnacle::TimeRange> span);
    /// Asks for a page of the manual, such as "scripts.md".
    void manualRequested(const QString &page);
    void plotRequested(const binnacle::FieldReference &field);
    /// Asks for these definition files to be added to those in use. An empty list asks for the built-in ones alone.
    void definitionsRequested(const binnacle::Family &family, const QStringList &paths);
    /// The user should read this text, which may say why a file could not be saved.
    void noticeRaised(binnacle::Event::Severity severity, const QString &text);

protected:
    /// Drop whatever came from the previous session, and ask the new one, if any, for series.
    virtual void onSessionChanged() {}
    /// This is called at display rate, only while the panel is visible and has a session.
    virtual void refresh() = 0;

    /// Use this in a panel that is costly to refresh, or full of text that could not be read any faster.
    void setRefreshInterval(std::chrono::milliseconds interval) { m_restTimer.setInterval(interval); }

    /// Returns whether the session is live and its link is open.
    [[nodiscard]] bool canCommand() const;
    /// Returns why this command would be refused now, or nothing.
    [[nodiscard]] QString disabledReason(const QString &verb) const;

    /// Keeps a control disabled, with the reason in its tool tip, while its command would be refused.
    /// `furtherReason` can give a reason of the panel's own, and is asked only while there is a session.
    template <typename Control>
    Control *requireCommand(const QString &verb, Control *control, const std::function<QString()> &furtherReason = {})
    {
        m_commandControls.push_back({verb, control, furtherReason});
        return control;
    }
    /// Makes a button submit the command when it is clicked.
    QAbstractButton *bindCommand(const Command &command, QAbstractButton *button);
    QPushButton *makeCommandButton(const Command &command, const QString &label, const QString &toolTip);
    /// Makes a switch that asks for the other state, and shows only what `isOn` reports. `words` is "off", then "on".
    QAbstractButton *bindSwitch(const QString &verb, const std::function<bool()> &isOn, QAbstractButton *button,
                                const QStringList &words = {QStringLiteral("off"), QStringLiteral("on")});
    /// The window shows the reason if the command fails.
    void submit(const Command &command);
    /// Ends held motion.
    void release();
    /// Raises a notice if `outcome` is an error.
    void reportFailure(const Result<> &outcome);
    /// Makes a file's content and writes it, both off the GUI thread, and then raises a notice that says how it went.
    void saveInBackground(const QString &path, const std::function<Result<Bytes>(const JobControl &)> &makeContent);
    /// Asks first. If the panel shows another session by the time the user agrees, nothing is done.
    void confirm(const QString &question, const QString &agreeLabel, const std::function<void()> &onAgreed);

    void showEvent(QShowEvent *event) override;

private:
    struct CommandControl {
        QString verb;
        QWidget *widget = nullptr;
        std::function<QString()> furtherReason;
    };

    void refreshCommandControls();

    std::vector<CommandControl> m_commandControls;
    std::vector<std::pair<QAbstractButton *, std::function<bool()>>> m_switches;
    QPointer<Session> m_session;
    QMetaObject::Connection m_updates;
    QTimer m_restTimer;
    bool m_isRefreshOwed = false;
};

} // namespace binnacle
