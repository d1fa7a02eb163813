#pragma once

#include "core/device/api/session.h"
#include "core/series/field_reference.h"

#include <QJsonObject>
#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <functional>

namespace binnacle {

/// Shows one device. Its dock chooses which, rebinds it at run time, and covers it while there is none.
/// The same code shows a log: draw only from `session()`, and disable controls unless `canCommand()`.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(QWidget *parent = nullptr);

    /// `session` may be null.
    void bind(Session *session);
    [[nodiscard]] Session *session() const { return m_session; }

    void refreshIfVisible();
    [[nodiscard]] bool isOnScreen() const;

    /// What the user chose in the panel, kept with the layout. Later releases must go on reading what is saved here.
    [[nodiscard]] virtual QJsonObject saveState() const { return {}; }
    virtual void restoreState(const QJsonObject & /*state*/) {}

signals:
    /// Asks the window to connect to this address, run the commands once it is ready, and hand it the keys.
    /// A device of the same name is disconnected first.
    void connectRequested(const QString &address, const QStringList &commands);
    /// Asks the timeline to go to this moment.
    void seekRequested(binnacle::Timestamp time);
    void plotRequested(const binnacle::FieldReference &field);
    /// Asks for these definition files to be added to those in use. None means: use only the built-in ones.
    void dialectsRequested(const QStringList &paths);
    /// Something for the user to read, such as why a file could not be saved.
    void noticeRaised(binnacle::Event::Severity severity, const QString &text);

protected:
    /// Drop whatever came from the previous session, and ask the new one, if any, for series.
    virtual void onSessionChanged() {}
    /// Called at display rate, only while the panel is visible and has a session.
    virtual void refresh() = 0;

    /// For a panel that is costly to refresh, or full of text that could not be read any faster.
    void setRefreshInterval(std::chrono::milliseconds interval) { m_restTimer.setInterval(interval); }

    /// Whether the session is live and its link is open.
    [[nodiscard]] bool canCommand() const;
    /// The window shows the reason if the command fails.
    void submit(const Command &command);
    /// Ends held motion.
    void release();
    /// Raises a notice if `outcome` is an error. Any thread may call it.
    void reportFailure(const Result<> &outcome);
    /// Asks first. If the panel shows another session by the time the user agrees, nothing is done.
    void confirm(const QString &question, const QString &agreeLabel, const std::function<void()> &onAgreed);

    void showEvent(QShowEvent *event) override;

private:
    QPointer<Session> m_session;
    QMetaObject::Connection m_updates;
    QTimer m_restTimer;
    bool m_isRefreshOwed = false;
};

} // namespace binnacle
