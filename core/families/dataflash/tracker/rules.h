#pragma once

#include "core/flight/onboard/rule_book.h"

namespace binnacle::dataflash {

/// Adds the rules that give the vehicle's state and events. No record holds SYS_STATUS's masks, so they are inferred.
void addRules(onboard::RuleBook &rules, std::optional<bool> startsArmed);

} // namespace binnacle::dataflash
