#pragma once

#include "core/device/api/command.h"
#include "core/families/srv1/protocol/requests.h"

namespace binnacle::srv1 {

Command toBinCommand(int bin, const ColorBin &limits);
/// Returns a statement that sets the bin. BASIC takes centres and ranges, so an odd span grows by one level.
QString toBasicStatement(int bin, const ColorBin &limits);
QString toCStatements(Model model, int bin, const ColorBin &limits);

} // namespace binnacle::srv1
