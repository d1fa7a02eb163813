#pragma once

#include "core/device/api/family.h"

namespace binnacle::mavlink {

const Family &family();

/// The option by which a capture's reader tells the tracker that its packets are single frames. Users cannot give it.
/// No typed or recorded address can hold this name, so none can switch the tracker's checks off.
inline const QString framedOption = QStringLiteral("&framed");

} // namespace binnacle::mavlink
