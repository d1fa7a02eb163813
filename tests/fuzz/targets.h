#pragma once

#include "core/base/bytes.h"

#include <QString>

#include <functional>

namespace binnacle::fuzz {

/// One parser. `run` takes any bytes, and ends the program if a property that must always hold does not.
struct Target {
    QString name;
    std::function<void(ByteView)> run;
    /// Good inputs to start from, made by our own simulators and writers.
    std::function<std::vector<Bytes>()> makeSeeds;
};

/// For each family, what the station hears and what the robot hears; its commands, and the answers to them.
std::vector<Target> protocolTargets();
/// Files and typed text.
std::vector<Target> formatTargets();

inline std::vector<Target> allTargets()
{
    std::vector<Target> targets = protocolTargets();
    for (Target &target : formatTargets())
        targets.push_back(std::move(target));
    return targets;
}

inline void require(bool holds, const char *property)
{
    if (!holds)
        qFatal("This does not hold: %s", property);
}

} // namespace binnacle::fuzz
