#pragma once

#include "core/log/index/log_overview.h"

namespace binnacle::recording {

/// Returns whether an MCAP file is one of ours, rather than an export or another program's.
bool isRecording(const LogFile &file);

Result<std::unique_ptr<PacketLog>> open(const std::shared_ptr<LogFile> &file, const FamilyList &families,
                                        const LogOptions &options);

/// Holds what can be said of a recording without unpacking it.
struct Outline {
    static Outline of(const LogFile &file);

    std::optional<TimeRange> span;
    QStringList deviceNames;
};

} // namespace binnacle::recording
