#pragma once

#include "core/device/live/live_session.h"
#include "widgets/common/panel.h"

#include <set>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QStringListModel;

namespace binnacle {

/// Takes typed commands, with history and completion, and shows the traffic of both directions.
class ConsolePanel final : public Panel {
    Q_OBJECT

public:
    ConsolePanel();
    ~ConsolePanel() override;

    /// Types the text, and leaves it to the user to finish and send.
    void beginCommand(const QString &text);

protected:
    void onSessionChanged() override;
    void refresh() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void runTyped();
    void showReply(const Reply &reply);
    void showTraffic(const std::vector<OwnedPacket> &packets);
    void watchTrafficOf(LiveSession *device);

    QPlainTextEdit *m_output;
    QLineEdit *m_input;
    QCheckBox *m_showsTraffic;
    QStringListModel *m_verbs;
    QStringList m_history;
    qsizetype m_historyPlace = 0;
    std::set<CommandId> m_awaited;
    QMetaObject::Connection m_replies;
    QPointer<LiveSession> m_watched;
    /// They arrive just before the packets that they came from.
    std::vector<Record> m_records;
};

} // namespace binnacle
