#pragma once

#include "core/log/export/export_pass.h"

/// The formats that have no header, and so need only one pass.
namespace binnacle {

/// On two threads, since making the text costs far more than playing the log twice.
Result<ExportReport> exportJsonLines(const ExportJob &job, const JobControl &control);
std::unique_ptr<ExportPass> makeFrameExport(const ExportJob &job);
/// A folder of pictures; on standard output, one after another, which video tools read as MJPEG.
std::unique_ptr<ExportPass> makeJpegExport(const ExportJob &job);

} // namespace binnacle
