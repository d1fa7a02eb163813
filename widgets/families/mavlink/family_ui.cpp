#include "widgets/families/mavlink/family_ui.h"

#include "core/base/text.h"
#include "core/families/mavlink/sim/simulated_log.h"
#include "widgets/families/mavlink/dialects/dialect_panel.h"
#include "widgets/families/mavlink/inspector/inspector_panel.h"
#include "widgets/families/mavlink/vehicles/vehicle_list_panel.h"
#include "widgets/flight/health/health_panel.h"
#include "widgets/flight/parameters/parameters_panel.h"
#include "widgets/flight/status/status_panel.h"

namespace binnacle::mavlink {

FamilyUi familyUi()
{
    return {
        .kind = u"mavlink"_s,
        .panels = {{u"mavlink.status"_s, Text::tr("System status"), [] { return new StatusPanel; }, false,
                    VehiclePanel::canShow},
                   {u"mavlink.health"_s, Text::tr("Health"), [] { return new HealthPanel; }, false,
                    VehiclePanel::canShow},
                   {u"mavlink.parameters"_s, Text::tr("Parameters"), [] { return new ParametersPanel; }, false,
                    VehiclePanel::canShow},
                   {u"mavlink.inspector"_s, Text::tr("Inspector"), [] { return new InspectorPanel; }},
                   {u"mavlink.fleet"_s, Text::tr("Vehicles"), [] { return new VehicleListPanel; }},
                   {u"mavlink.dialects"_s, Text::tr("Dialects"), [] { return new DialectPanel; }, true}},
        .layout = {{{{{u"mavlink.status"_s}, 10}, {{u"mavlink.health"_s, u"mavlink.fleet"_s}, 10}}, 11},
                   {{{{u"mavlink.inspector"_s, u"fields"_s, u"mavlink.parameters"_s, u"mavlink.dialects"_s}, 11},
                     {{u"plots"_s, u"events"_s, u"console"_s}, 9}},
                    9}},
        .sampleFlight = SampleLog{u"simulated-sample-flight.tlog"_s, sampleTlog},
        .exampleScripts = {{Text::tr("Wait until it is armed"), u":/scripts/mavlink-wait-armed.txt"_s}},
    };
}

} // namespace binnacle::mavlink
