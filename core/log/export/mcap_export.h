#pragma once

#include "core/log/export/topic_shapes.h"

namespace binnacle {

/// Decoded JSON, image, log and location channels, each with a schema, for other viewers.
std::unique_ptr<ExportPass> makeMcapExport(const ExportJob &job, TopicShapes shapes);

} // namespace binnacle
