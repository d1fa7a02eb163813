#pragma once

#include "core/log/source/log.h"

namespace binnacle {

constexpr std::uint64_t unpackedLimitBytes = std::uint64_t(2) << 30;

/// Returns whether the file begins as a gzip, xz or zip file does.
bool isArchive(const LogFile &file);

/// Unpacks the archive's files into temporary ones, and returns the first that `open` takes for a log.
Result<std::shared_ptr<Log>>
openLogInArchive(const QString &path,
                 const std::function<Result<std::shared_ptr<Log>>(const std::shared_ptr<LogFile> &)> &open);

} // namespace binnacle
