#include "core/station/built_in_families.h"

#include "core/families/camera/family.h"
#include "core/families/dataflash/family.h"
#include "core/families/helm/family.h"
#include "core/families/mavlink/family.h"
#include "core/families/roomba/family.h"
#include "core/families/srv1/family.h"
#include "core/families/ulog/family.h"

namespace binnacle {

const FamilyList &builtInFamilies()
{
    static const FamilyList families({&srv1::family(), &roomba::family(), &mavlink::family(), &helm::family(),
                                      &camera::family(), &dataflash::family(), &ulog::family()});
    return families;
}

} // namespace binnacle
