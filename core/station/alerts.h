#pragma once

#include "core/base/time.h"

#include <QObject>

#include <deque>

namespace binnacle {

/// Represents all the times that one device has raised the same words.
struct Alert {
    /// Returns the text, followed by the count if there was more than one.
    [[nodiscard]] QString countedText() const;

    /// This is the latest time.
    Timestamp time;
    /// This is empty for an alert about Binnacle itself.
    QString device;
    QString text;
    int count = 1;
    bool isSeen = false;
};

/// Holds what has gone wrong in the present, whatever the panels were showing then.
class Alerts final : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t alertLimit = 1000;

    void raise(Timestamp time, const QString &device, const QString &text);
    void markSeen();
    void clear();

    /// The oldest comes first. Past the limit the oldest are dropped.
    [[nodiscard]] const std::deque<Alert> &all() const { return m_alerts; }
    [[nodiscard]] int droppedCount() const { return m_droppedCount; }
    [[nodiscard]] std::size_t unseenCount() const { return std::ranges::count(m_alerts, false, &Alert::isSeen); }

signals:
    void raised(const binnacle::Alert &alert);
    void changed();

private:
    std::deque<Alert> m_alerts;
    int m_droppedCount = 0;
};

} // namespace binnacle
