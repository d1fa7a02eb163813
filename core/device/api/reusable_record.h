#pragma once

#include "core/base/record.h"

namespace binnacle {

/// Returns a record of this thread to decode into, because exports and reviews decode millions. The same `topicNumber`
/// gets the same record, whose fields then have the right number, types and memory already. Another family may have had
/// it last, so the caller sets every member but the picture.
inline Record &reusableRecord(std::size_t topicNumber)
{
    thread_local std::vector<Record> records(256);
    return records[topicNumber % 256];
}

} // namespace binnacle
