#include "widgets/roomba/family_ui.h"

#include "core/base/text.h"
#include "widgets/roomba/dashboard.h"
#include "widgets/roomba/map_panel.h"
#include "widgets/roomba/stick.h"

namespace binnacle::roomba {

FamilyUi familyUi()
{
    return {
        .kind = u"roomba"_s,
        .panels = {{u"roomba.dashboard"_s, Text::tr("Roomba"), [] { return new Dashboard; }},
                   {u"roomba.map"_s, Text::tr("Odometry"), [] { return new MapPanel; }}},
        .layout = {{{{{u"roomba.dashboard"_s}, 5}, {{u"plots"_s, u"console"_s}, 2}}, 3},
                   {{{{u"roomba.map"_s}, 3}, {{u"events"_s, u"fields"_s}, 2}}, 2}},
        .driveCommand =
            [](const HeldControls &controls, const Session &session) {
                return std::optional(driveCommandFor(controls.stick(), session));
            },
    };
}

} // namespace binnacle::roomba
