#pragma once

namespace binnacle::helm {

/// Holds what can be made to go wrong with a host's simulated radio.
struct RadioFaults {
    /// A second radio in transparent mode is in range, and its host probes it as we do.
    bool hasFactoryNeighbour = false;
    /// It loses power once, at its first broadcast.
    bool resetsInPairing = false;
    /// An XBee-PRO has only the channels 0C to 17.
    bool isPro = false;
    /// WR takes a while, and what the host sends meanwhile is lost.
    bool hasSlowFlash = false;
};

} // namespace binnacle::helm
