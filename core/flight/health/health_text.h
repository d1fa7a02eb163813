#pragma once

#include "core/flight/health/health_report.h"

#include <QJsonObject>

/// These functions write a health report for a terminal, a script or a browser.
namespace binnacle {

QString healthAsText(const HealthReport &report);
QJsonObject healthAsJson(const HealthReport &report);
/// Returns one page that needs no other file. All that came from the vehicle is escaped.
QString healthAsHtml(const HealthReport &report);

} // namespace binnacle
