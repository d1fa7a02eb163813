#pragma once

#include "core/device/api/command.h"
#include "core/families/helm/admiral/admiral_state.h"
#include "core/families/helm/admiral/rules.h"

namespace binnacle::helm {

/// Whether the command changes the admiral's books. Those are recorded as notes, in the command's own words.
bool isDeskEntry(const Command &command);

/// Gives a line for the timeline.
Result<QString> applyDeskEntry(const Command &command, AdmiralState &admiral, MatchRules &rules);

} // namespace binnacle::helm
