#pragma once

#include "core/base/time.h"

#include <QTimer>

namespace binnacle {

/// Fires once, at or just after a deadline of the `currentTime()` clock.
class DeadlineTimer final : public QTimer {
public:
    explicit DeadlineTimer(QObject *parent = nullptr)
        : QTimer(parent)
    {
        setSingleShot(true);
        setTimerType(Qt::PreciseTimer);
    }

    void aimAt(std::optional<Timestamp> deadline)
    {
        if (!deadline)
            stop();
        else if (!isActive() || deadline != m_deadline)
            start(
                std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Duration>(*deadline - currentTime(), 0s, 1h)));
        m_deadline = deadline;
    }

private:
    std::optional<Timestamp> m_deadline;
};

} // namespace binnacle
