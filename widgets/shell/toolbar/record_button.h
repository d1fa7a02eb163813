#pragma once

#include "core/station/settings.h"
#include "core/station/station.h"

#include <QToolButton>

namespace binnacle {

class ActionRegistry;

/// Shows whether the live devices are being kept on disk, and switches that. It registers "export" and the actions
/// whose ids begin with "record.".
class RecordButton final : public QToolButton {
    Q_OBJECT

public:
    RecordButton(Station &station, Settings &settings, ActionRegistry &actions);

private:
    void addRecordingActions(Settings &settings);
    void addBookmarkActions();
    void refresh();

    Station &m_station;
    ActionRegistry &m_actions;
    QTimer m_clockTimer;
};

} // namespace binnacle
