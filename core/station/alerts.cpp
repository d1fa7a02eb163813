#include "core/station/alerts.h"

#include <utility>

namespace binnacle {

void Alerts::raise(Timestamp time, const QString &device, const QString &text)
{
    if (m_alerts.size() == alertLimit)
        m_alerts.pop_front();
    const Alert alert{time, device, text, ++m_raisedCount};
    m_alerts.push_back(alert);
    m_unseenCount = std::min(m_unseenCount + 1, alertLimit);
    emit raised(alert);
    emit changed();
}

void Alerts::markSeen()
{
    if (std::exchange(m_unseenCount, 0) > 0)
        emit changed();
}

void Alerts::clear()
{
    m_alerts.clear();
    m_raisedCount = 0;
    m_unseenCount = 0;
    emit changed();
}

} // namespace binnacle
