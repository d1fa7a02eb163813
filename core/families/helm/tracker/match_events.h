#pragma once

#include "core/base/record.h"
#include "core/families/helm/game/match_result.h"

/// These functions tell scripts and the timeline about a match.
namespace binnacle::helm {

Record matchRecord(Timestamp time, const Standing &standing);
Record contactRecord(Timestamp time, const AdmiralState &admiral, Node node);

void reportStanding(Timestamp time, const Standing &before, const Standing &after, RecordSink &out);
void reportFouls(Timestamp time, const PondView &before, const PondView &after, RecordSink &out);

} // namespace binnacle::helm
