#pragma once

#include "widgets/shell/docking/workspace.h"

namespace binnacle {

/// Returns every panel that a workspace can hold: the families' own, and those that serve them all.
std::vector<DockSpec> allDocks(Station &station, const std::vector<FamilyUi> &families);

/// Returns the overview, which has each family's main panel, and then one workspace for each family.
std::vector<WorkspaceSpec> allWorkspaces(const Station &station, const std::vector<FamilyUi> &families);
/// Returns the workspace that suits a device or a log.
QString workspaceIdFor(const Session &session, const QString &presentId);

} // namespace binnacle
