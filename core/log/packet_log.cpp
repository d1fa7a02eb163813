#include "core/log/packet_log.h"

namespace binnacle {

void LogBlock::clear()
{
    entries.clear();
    remarks.clear();
    skippedBytes = 0;
}

} // namespace binnacle
