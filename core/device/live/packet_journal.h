#pragma once

#include "core/device/api/tracker.h"

namespace binnacle {

/// Records a live device's packets. It is called on the device's thread, so it never waits for a disk.
class PacketJournal {
public:
    virtual ~PacketJournal() = default;

    /// `state` is the tracker as it stands before the first packet.
    virtual void begin(const Tracker &state) = 0;
    virtual void append(const Packet &packet) = 0;
};

} // namespace binnacle
