#pragma once

#include "core/base/record.h"
#include "widgets/common/banner.h"

#include <QTimer>

namespace binnacle {

/// Shows the latest notice in a line of its own, so that it covers no control and moves none. A fault stays longer than
/// anything less, which does not push a fresh fault aside.
class NoticeBar final : public Banner {
    Q_OBJECT

public:
    NoticeBar();

    void showNotice(Event::Severity severity, const QString &text);
    /// Hides a notice that may no longer be true. A fault stays.
    void dismissWarning();

private:
    void showWholeText();

    QPushButton *m_moreButton;
    QTimer m_hideTimer;
    Event::Severity m_severity = Event::Severity::Info;
    std::optional<Timestamp> m_faultIsFreshUntil;
};

} // namespace binnacle
