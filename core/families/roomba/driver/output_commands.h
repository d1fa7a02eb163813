#pragma once

#include "core/device/api/command.h"
#include "core/families/roomba/protocol/opcodes.h"

namespace binnacle::roomba {

/// The bytes of a command that only sets something: drive, wheels, brushes, leds, digits, clock, schedule or press.
Result<Bytes> encodeCommand(const Command &command, Model model, Timestamp now);

} // namespace binnacle::roomba
