#pragma once

#include "core/base/options.h"
#include "core/base/text.h"

#include <array>
#include <variant>

namespace binnacle::world {

/// Represents a fault that can be given to a simulator by name, and the member of `Faults` that holds it.
template <typename Faults>
struct FaultSpec {
    /// Leaves `faults` alone unless `options` names this fault.
    [[nodiscard]] Result<> apply(const Options &options, Faults &faults) const
    {
        return std::visit(
            [&](auto held) { return read(options, faults.*held).map([&](auto value) { faults.*held = value; }); },
            member);
    }

    const char *name = nullptr;
    std::variant<bool Faults::*, int Faults::*, double Faults::*> member;
    /// For a fault with an amount, these are what its name alone stands for, and its limit. The least is 0.
    double whenBare = 0;
    double highest = 0;

private:
    template <typename T>
    [[nodiscard]] Result<T> read(const Options &options, T present) const
    {
        const QString key = toQString(name);
        if constexpr (std::same_as<T, bool>)
            return options.flag(key, present);
        else if constexpr (std::same_as<T, int>)
            return options.isBare(key) ? int(whenBare) : options.integer(key, present, 0, int(highest));
        else
            return options.isBare(key) ? whenBare : options.number(key, present, 0, highest);
    }
};

template <typename Faults, std::size_t Count>
QStringList namesOf(const std::array<FaultSpec<Faults>, Count> &table)
{
    QStringList names;
    for (const FaultSpec<Faults> &fault : table)
        names << toQString(fault.name);
    return names;
}

/// Returns `faults`, with the changes that `options` names.
template <typename Faults, std::size_t Count>
Result<Faults> withFaults(Faults faults, const std::array<FaultSpec<Faults>, Count> &table, const Options &options)
{
    for (const FaultSpec<Faults> &fault : table) {
        if (const Result<> applied = fault.apply(options, faults); !applied)
            return errorOf(applied);
    }
    return faults;
}

} // namespace binnacle::world
