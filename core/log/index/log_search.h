#pragma once

#include "core/device/api/schema.h"
#include "core/log/index/log_overview.h"
#include "core/log/source/log.h"
#include "core/series/series.h"
#include "core/series/series_key.h"

#include <map>
#include <stop_token>

/// Questions that are answered by playing part of a log. Each takes a while, so ask off the GUI thread.
namespace binnacle {

enum class Direction { Backward = -1, Forward = 1 };

/// Keeps whichever of `best` and `time` lies nearest to `from` on the wanted side.
void keepNearer(std::optional<Timestamp> &best, Timestamp time, Timestamp from, Direction direction);

/// Returns the time of the nearest record of any device that lies strictly before or after `from`. A search that
/// is stopped finds nothing.
std::optional<Timestamp> findAdjacentRecord(const std::shared_ptr<const Log> &log, Timestamp from, Direction direction,
                                            const std::stop_token &stop = {});

/// Does the same for video frames, and looks only within the overview's `videoSpan`.
std::optional<Timestamp> findAdjacentVideoFrame(const std::shared_ptr<const Log> &log, TimeRange videoSpan,
                                                Timestamp from, Direction direction, const std::stop_token &stop = {});

/// Returns the schema of each device that can be decoded, with its state at the log's end.
std::vector<Schema> finalSchemasOf(const std::shared_ptr<const Log> &log, const std::stop_token &stop = {});

/// Builds all the series in one pass.
std::map<DeviceSeriesKey, Series> buildSeries(const std::shared_ptr<const Log> &log,
                                              const std::vector<DeviceSeriesKey> &keys, const std::stop_token &stop);

} // namespace binnacle
