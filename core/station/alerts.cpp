#include "core/station/alerts.h"

#include <utility>

#include "core/base/text.h"

namespace binnacle {

QString Alert::countedText() const
{
    return count == 1 ? text : Text::tr("%1 (%2 times)").arg(text, QString::number(count));
}

void Alerts::raise(Timestamp time, const QString &device, const QString &text)
{
    Alert alert{time, device, text};
    const auto isSame = [&alert](const Alert &other) {
        return other.device == alert.device && other.text == alert.text;
    };
    if (const auto earlier = std::ranges::find_if(m_alerts, isSame); earlier != m_alerts.end()) {
        alert.count += earlier->count;
        m_alerts.erase(earlier);
    } else if (m_alerts.size() == alertLimit) {
        m_alerts.pop_front();
        ++m_droppedCount;
    }
    m_alerts.push_back(alert);
    emit raised(alert);
    emit changed();
}

void Alerts::markSeen()
{
    if (unseenCount() == 0)
        return;
    for (Alert &alert : m_alerts)
        alert.isSeen = true;
    emit changed();
}

void Alerts::clear()
{
    m_alerts.clear();
    m_droppedCount = 0;
    emit changed();
}

} // namespace binnacle
