#pragma once

#include "core/log/export/topic_shapes.h"
#include "core/log/mcap/records.h"

/// These functions write JSON messages and their schemas, in the forms that Foxglove, Lichtblick and PlotJuggler take.
namespace binnacle::viewer {

mcap::Schema recordSchema(std::string_view topic, const TopicShape &shape);
/// Their parsers are strict, so a field that is not finite is left out.
std::string recordMessage(const Record &record, const TopicShape &shape);

mcap::Schema imageSchema();
std::string imageMessage(Timestamp time, std::string_view device, ByteView jpeg);

mcap::Schema logSchema();
std::string logMessage(const Event &event, std::string_view device);

mcap::Schema locationSchema();
std::string locationMessage(Timestamp time, std::string_view device, const Location &location);

} // namespace binnacle::viewer
