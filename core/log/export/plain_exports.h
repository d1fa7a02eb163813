#pragma once

#include "core/log/export/export_pass.h"

/// These formats have no header, and so need only one pass.
namespace binnacle {

/// This runs on two threads, since making the text costs far more than playing the log twice.
Result<ExportReport> exportJsonLines(const ExportJob &job, const JobControl &control);
std::unique_ptr<ExportPass> makeFrameExport(const ExportJob &job);
/// Writes a folder of pictures. On standard output they follow each other, which video tools read as MJPEG.
std::unique_ptr<ExportPass> makeJpegExport(const ExportJob &job);

} // namespace binnacle
