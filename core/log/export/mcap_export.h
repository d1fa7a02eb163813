#pragma once

#include "core/log/export/topic_shapes.h"

namespace binnacle {

/// Writes decoded JSON, image, log and location channels for other viewers, each with a schema.
std::unique_ptr<ExportPass> makeMcapExport(const ExportJob &job, TopicShapes shapes);

} // namespace binnacle
