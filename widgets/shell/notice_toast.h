#pragma once

#include "core/base/record.h"
#include "widgets/common/banner.h"

#include <QTimer>

namespace binnacle {

/// Shows the latest notice, floating over the foot of its parent so that nothing shifts under a hand that is driving. A
/// fault stays longer than anything less, which does not push a fresh fault aside.
class NoticeToast final : public Banner {
    Q_OBJECT

public:
    explicit NoticeToast(QWidget *parent);

    void showNotice(Event::Severity severity, const QString &text);
    /// Hides a notice that may no longer be true. A fault stays.
    void dismissWarning();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QTimer m_hideTimer;
    Event::Severity m_severity = Event::Severity::Info;
    std::optional<Timestamp> m_faultIsFreshUntil;
};

} // namespace binnacle
