#pragma once

#include "core/families/roomba/protocol/opcodes.h"

namespace binnacle::roomba {

/// Returns what the whole commands among `bytes` mean, on one line.
QString describeCommands(ByteView bytes, Model model);

} // namespace binnacle::roomba
