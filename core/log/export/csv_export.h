#pragma once

#include "core/log/export/topic_shapes.h"

namespace binnacle {

/// Writes a table for each topic. The columns are `time_us`, `device` where several have the topic, the origin, and the
/// raw fields. A log whose topics have fixed fields needs no `shapes`.
Result<ExportReport> exportCsv(const ExportJob &job, const TopicShapes *shapes, const JobControl &control);

} // namespace binnacle
