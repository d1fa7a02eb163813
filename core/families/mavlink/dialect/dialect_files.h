#pragma once

#include "core/device/api/family.h"
#include "core/families/mavlink/dialect/dialect.h"

namespace binnacle::mavlink {

/// Reads XML files, or folders of them, with all that they include: each once, and after its includes.
Result<std::vector<Attachment>> readDialectFiles(const QStringList &paths);

/// Returns the dialect of those attachments that are not secrets, over the built-in one.
Result<std::shared_ptr<const Dialect>> dialectFor(const std::vector<Attachment> &attachments);

/// Returns the definitions folders of pymavlink installations in the usual places.
QStringList findPymavlinkDefinitions();

} // namespace binnacle::mavlink
