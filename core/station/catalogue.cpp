#include "core/station/catalogue.h"

#if __has_include("core/helm/family.h")
#include "core/helm/family.h"
#endif
#if __has_include("core/mavlink/family.h")
#include "core/mavlink/capture.h"
#include "core/mavlink/family.h"
#endif
#if __has_include("core/roomba/family.h")
#include "core/roomba/family.h"
#endif
#if __has_include("core/srv1/family.h")
#include "core/srv1/family.h"
#endif

namespace binnacle {

const Catalogue &builtInCatalogue()
{
    static const Catalogue catalogue
    {
        FamilyList({
#if __has_include("core/srv1/family.h")
            &srv1::family(),
#endif
#if __has_include("core/roomba/family.h")
                &roomba::family(),
#endif
#if __has_include("core/mavlink/family.h")
                &mavlink::family(),
#endif
#if __has_include("core/helm/family.h")
                &helm::family(),
#endif
        }),
#if __has_include("core/mavlink/family.h")
            {&mavlink::openCapture},
#endif
    };
    return catalogue;
}

} // namespace binnacle
