#pragma once

#include "core/families/ulog/protocol/event_metadata.h"
#include "core/flight/onboard/rule_book.h"

namespace binnacle::ulog {

/// Adds the rules that give the vehicle's state and events. Up to 1.13 the log holds SYS_STATUS's masks; after that
/// they are inferred.
void addRules(onboard::RuleBook &rules, const EventMetadata &events);

} // namespace binnacle::ulog
