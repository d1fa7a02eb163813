#include "widgets/helm/family_ui.h"

#include "core/base/text.h"
#include "widgets/helm/console/console_panel.h"
#include "widgets/helm/console/steering.h"

namespace binnacle::helm {

FamilyUi familyUi()
{
    return {
        .kind = u"helm"_s,
        .panels = {{u"helm.console"_s, Text::tr("Helm"), [] { return new ConsolePanel; }}},
        .layout = {{{{{u"helm.console"_s}}}, 5}, {{{{u"events"_s, u"fields"_s}}, {{u"console"_s, u"plots"_s}}}, 2}},
        .driveCommand = steeringCommand,
        .keys = switchKeys(),
    };
}

} // namespace binnacle::helm
