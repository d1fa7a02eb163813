#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>

namespace binnacle {

/// Returns whether an open file has been deleted or moved to the trash. One that was only renamed has not.
bool isDeleted(const QFile &file);

/// Copies all of `deleted`, which must be open for reading, to `path` or a free name beside it.
/// The copy is left open at its end.
Result<std::unique_ptr<QFile>> restoreDeleted(const QFile &deleted, const QString &path);

} // namespace binnacle
