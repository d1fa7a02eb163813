#pragma once

#include "core/station/station.h"

namespace binnacle {

/// Describes the versions, ports, devices, logs and recent log lines for a bug report. It holds no option's value.
QString diagnosticsText(Station &station, const QString &displayPlatform);

} // namespace binnacle
