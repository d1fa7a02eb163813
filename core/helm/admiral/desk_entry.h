#pragma once

#include "core/device/command.h"
#include "core/helm/admiral/desk.h"
#include "core/helm/admiral/rules.h"

namespace binnacle::helm {

/// Whether the command changes the admiral's books. Those are recorded as notes, in the command's own words.
bool isDeskEntry(const Command &command);

/// Gives a line for the timeline.
Result<QString> applyDeskEntry(const Command &command, Desk &desk, MatchRules &rules);

} // namespace binnacle::helm
