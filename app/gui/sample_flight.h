#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle {

class ActionRegistry;
class Station;

/// Registers "sample-flight", which writes a family's sample to the cache folder and opens it like any log. The action
/// is disabled if no family has one.
void addSampleFlightAction(ActionRegistry &actions, Station &station, const std::vector<FamilyUi> &families);

} // namespace binnacle
