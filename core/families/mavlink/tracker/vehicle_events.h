#pragma once

#include "core/families/mavlink/tracker/component.h"

/// These functions apply the few messages that the code understands to a source, and make the events for its changes.
namespace binnacle::mavlink {

void applyHeartbeat(Component &component, const Message &message, Timestamp time, RecordSink &out);
void applyHighLatency(Component &component, const Message &message, Timestamp time, RecordSink &out);
void applyPx4Event(Component &component, const Message &message, Timestamp time, RecordSink &out);
void applySysStatus(Component &component, const Message &message, Timestamp time, RecordSink &out);

/// Joins the chunks of a long text, and marks a lost one with an ellipsis.
void applyStatusText(Component &component, const Message &message, Timestamp time, RecordSink &out);
/// Ends a text whose last chunk never came.
void abandonStatusText(Component &component, Timestamp time, RecordSink &out);

} // namespace binnacle::mavlink
