#include "core/station/catalogue.h"

#include "core/families/helm/family.h"
#include "core/families/mavlink/capture/capture.h"
#include "core/families/mavlink/family.h"
#include "core/families/roomba/family.h"
#include "core/families/srv1/family.h"

namespace binnacle {

const Catalogue &builtInCatalogue()
{
    static const Catalogue catalogue{
        FamilyList({&srv1::family(), &roomba::family(), &mavlink::family(), &helm::family()}), {&mavlink::openCapture}};
    return catalogue;
}

} // namespace binnacle
