#pragma once

#include "core/base/text.h"
#include "core/device/api/session.h"
#include "core/families/srv1/tracker/tracker.h"
#include "widgets/common/disabled_reason.h"

namespace binnacle::srv1 {

inline const State &stateOf(const Session &session)
{
    return session.tracker<Srv1Tracker>().state();
}

/// Why a command would be refused now, or nothing. `session` may be null.
QString obstacleTo(const Session *session, std::optional<Feature> feature = {});

} // namespace binnacle::srv1
