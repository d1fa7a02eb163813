#pragma once

#include "widgets/common/panel.h"

class QMenu;

namespace binnacle::mavlink {

/// Returns a menu of the ways to get more definitions. The choice comes back through the panel's
/// `definitionsRequested()`.
QMenu *makeDialectMenu(Panel &panel);

} // namespace binnacle::mavlink
