#pragma once

#include "core/families/mavlink/capture/capture_reader.h"

/// A capture has no header, so its format is told from its first bytes.
namespace binnacle::mavlink {

std::optional<CaptureFormat> detectCaptureFormat(ByteView head, const Dialect &dialect);
bool isMavlink09(ByteView head);

} // namespace binnacle::mavlink
