#include "core/families/mavlink/tracker/derived_records.h"

namespace binnacle::mavlink {

Record heartbeatRecordOf(const Component &component, Timestamp time)
{
    const Heartbeat &heartbeat = *component.identity();
    return {time,
            derived::heartbeat,
            {{"type", heartbeat.type},
             {"autopilot", int(heartbeat.autopilot)},
             {"base_mode", heartbeat.baseMode},
             {"custom_mode", heartbeat.customMode},
             {"system_status", heartbeat.systemStatus}},
            component.id.origin()};
}

Record sensorsRecordOf(const Component &component, Timestamp time)
{
    Record record{time, derived::sensors, {{"autopilot", int(component.autopilot())}}, component.id.origin()};
    component.masks->appendTo(record);
    return record;
}

} // namespace binnacle::mavlink
