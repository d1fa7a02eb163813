#include "core/station/catalogue.h"

#include "core/helm/family.h"
#include "core/mavlink/capture.h"
#include "core/mavlink/family.h"
#include "core/roomba/family.h"
#include "core/srv1/family.h"

namespace binnacle {

const Catalogue &builtInCatalogue()
{
    static const Catalogue catalogue{
        FamilyList({&srv1::family(), &roomba::family(), &mavlink::family(), &helm::family()}), {&mavlink::openCapture}};
    return catalogue;
}

} // namespace binnacle
