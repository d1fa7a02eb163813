#pragma once

#include "core/flight/review/log_review.h"

#include <QJsonObject>

namespace binnacle {

QJsonObject reviewAsJson(const LogReview &review);

} // namespace binnacle
