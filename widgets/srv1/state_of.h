#pragma once

#include "core/base/text.h"
#include "core/device/session.h"
#include "core/srv1/tracker.h"

class QWidget;

namespace binnacle::srv1 {

inline const State &stateOf(const Session &session)
{
    return session.tracker<Srv1Tracker>().state();
}

/// Why a command would be refused now, or nothing. `session` may be null.
QString obstacleTo(const Session *session, std::optional<Feature> feature = {});

/// Disables a control, and adds the reason to its tooltip. An empty reason enables it.
void setObstacle(QWidget *control, const QString &reason);

} // namespace binnacle::srv1
