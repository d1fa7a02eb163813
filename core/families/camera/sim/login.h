#pragma once

#include "core/families/camera/sim/faults.h"

namespace binnacle::camera {

/// Returns the answer that asks for a login, unless the faults call for none or the request has the right one. That is
/// the user "admin" with the password "binnacle".
std::optional<QByteArray> refusalOf(const QByteArray &request, const Faults &faults);

} // namespace binnacle::camera
