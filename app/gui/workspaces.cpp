#include "app/gui/workspaces.h"

#include "core/base/text.h"

namespace binnacle {

std::vector<DockSpec> allDocks(Station & /*station*/, const std::vector<FamilyUi> &families)
{
    std::vector<DockSpec> docks;
    for (const FamilyUi &family : families) {
        for (const PanelSpec &panel : family.panels)
            docks.push_back({panel, family.kind});
    }
    return docks;
}

std::vector<WorkspaceSpec> allWorkspaces(const Station &station, const std::vector<FamilyUi> &families)
{
    std::vector<WorkspaceSpec> workspaces{{u"overview"_s, Text::tr("Overview"), std::vector<LayoutColumn>(2)}};
    for (std::size_t i = 0; i < families.size(); ++i) {
        const FamilyUi &family = families[i];
        workspaces.front().layout[i % 2].cells.push_back({{family.panels.front().id}});
        const QString title = (*station.fleet().families().find(family.kind))->info().title;
        workspaces.push_back({family.kind, title, family.layout});
    }
    return workspaces;
}

} // namespace binnacle
