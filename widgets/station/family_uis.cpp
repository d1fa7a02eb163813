#include "widgets/station/family_uis.h"

#if __has_include("widgets/helm/family_ui.h")
#include "widgets/helm/family_ui.h"
#endif
#if __has_include("widgets/mavlink/family_ui.h")
#include "widgets/mavlink/family_ui.h"
#endif
#if __has_include("widgets/roomba/family_ui.h")
#include "widgets/roomba/family_ui.h"
#endif
#if __has_include("widgets/srv1/family_ui.h")
#include "widgets/srv1/family_ui.h"
#endif

namespace binnacle {

std::vector<FamilyUi> builtInFamilyUis()
{
    return
    {
#if __has_include("widgets/srv1/family_ui.h")
        srv1::familyUi(),
#endif
#if __has_include("widgets/roomba/family_ui.h")
            roomba::familyUi(),
#endif
#if __has_include("widgets/mavlink/family_ui.h")
            mavlink::familyUi(),
#endif
#if __has_include("widgets/helm/family_ui.h")
            helm::familyUi(),
#endif
    };
}

} // namespace binnacle
