#pragma once

#include "core/base/time.h"

#include <QObject>

#include <deque>

namespace binnacle {

struct Alert {
    Timestamp time;
    /// This is empty for an alert about Binnacle itself.
    QString device;
    QString text;
    /// Counts from 1.
    std::uint64_t number = 0;
};

/// Holds what has gone wrong in the present, whatever the panels were showing then.
class Alerts final : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t alertLimit = 1000;

    void raise(Timestamp time, const QString &device, const QString &text);
    void markSeen();
    void clear();

    /// The oldest comes first. Past the limit the oldest are dropped, as their numbers show.
    [[nodiscard]] const std::deque<Alert> &all() const { return m_alerts; }
    [[nodiscard]] std::size_t unseenCount() const { return m_unseenCount; }

signals:
    void raised(const binnacle::Alert &alert);
    void changed();

private:
    std::deque<Alert> m_alerts;
    std::uint64_t m_raisedCount = 0;
    std::size_t m_unseenCount = 0;
};

} // namespace binnacle
