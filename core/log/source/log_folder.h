#pragma once

#include "core/device/api/family_list.h"

namespace binnacle {

/// Returns the patterns of the names that logs usually have, such as "*.tlog".
QStringList logFilePatterns(const FamilyList &families);

/// Returns the files in a folder and its subfolders that are named like logs, sorted. Hidden ones are passed over.
Result<QStringList> findLogs(const QString &folder, const FamilyList &families);

} // namespace binnacle
