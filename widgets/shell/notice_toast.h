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

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QTimer m_hideTimer;
    std::optional<Timestamp> m_faultIsFreshUntil;
};

} // namespace binnacle
