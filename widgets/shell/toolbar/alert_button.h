#pragma once

#include "core/station/alerts.h"
#include "core/station/settings.h"
#include "widgets/shell/toolbar/alert_sound.h"

#include <QToolButton>

namespace binnacle {

class ActionRegistry;

/// Counts the alerts that have not been looked at, and sounds the sound. It registers the action "alerts.tone".
class AlertButton final : public QToolButton {
    Q_OBJECT

public:
    AlertButton(Alerts &alerts, Settings &settings, ActionRegistry &actions);

private:
    void showCount(std::size_t count);

    AlertSound m_sound;
};

} // namespace binnacle
