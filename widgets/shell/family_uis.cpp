#include "widgets/shell/family_uis.h"

#include "widgets/families/camera/family_ui.h"
#include "widgets/families/helm/family_ui.h"
#include "widgets/families/mavlink/family_ui.h"
#include "widgets/families/roomba/family_ui.h"
#include "widgets/families/srv1/family_ui.h"

namespace binnacle {

std::vector<FamilyUi> builtInFamilyUis()
{
    return {srv1::familyUi(), roomba::familyUi(), mavlink::familyUi(), helm::familyUi(), camera::familyUi()};
}

} // namespace binnacle
