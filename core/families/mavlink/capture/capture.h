#pragma once

#include "core/log/source/packet_log.h"

namespace binnacle::mavlink {

/// Opens a .tlog, or a raw capture of frames without times. It returns null for any other kind of file.
Result<std::unique_ptr<PacketLog>> openCapture(const std::shared_ptr<LogFile> &file, const LogOptions &options);

void appendTlogRecord(Bytes &file, Timestamp unixTime, ByteView frame);

} // namespace binnacle::mavlink
