#include "widgets/station/family_uis.h"

#include "widgets/helm/family_ui.h"
#include "widgets/mavlink/family_ui.h"
#include "widgets/roomba/family_ui.h"
#include "widgets/srv1/family_ui.h"

namespace binnacle {

std::vector<FamilyUi> builtInFamilyUis()
{
    return {srv1::familyUi(), roomba::familyUi(), mavlink::familyUi(), helm::familyUi()};
}

} // namespace binnacle
