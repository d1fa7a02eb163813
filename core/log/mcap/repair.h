#pragma once

#include "core/log/source/log_file.h"
#include "core/platform/output_file.h"

#include <QStringList>

#include <stop_token>

namespace binnacle::mcap {

struct RepairReport {
    std::uint64_t messageCount = 0;
    /// These say what was left out. There are at most a hundred.
    QStringList notes;
};

/// Copies all that can be read of any MCAP file into one with fresh indexes and a summary.
Result<RepairReport> repair(const LogFile &file, OutputFile &output, const std::stop_token &stop = {});

} // namespace binnacle::mcap
