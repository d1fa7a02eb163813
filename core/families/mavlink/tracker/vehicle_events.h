#pragma once

#include "core/families/mavlink/tracker/source.h"

/// How the few messages that the code understands change a source, and the events that those changes make.
namespace binnacle::mavlink {

void applyHeartbeat(Source &source, const Message &message, Timestamp time, RecordSink &out);
void applyHighLatency(Source &source, const Message &message, Timestamp time);
void applySysStatus(Source &source, const Message &message, Timestamp time, RecordSink &out);

/// Joins the chunks of a long text, and marks a lost one with an ellipsis.
void applyStatusText(Source &source, const Message &message, Timestamp time, RecordSink &out);
/// Ends a text whose last chunk never came.
void abandonStatusText(Source &source, Timestamp time, RecordSink &out);

} // namespace binnacle::mavlink
