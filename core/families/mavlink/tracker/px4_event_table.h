#pragma once

#include "core/families/mavlink/protocol/message.h"

namespace binnacle::mavlink {

/// Holds our words for one of PX4's events. Its own are in a file that a link does not carry. They stand for the
/// vehicle's texts, and so are English like those, and the review reads them as it reads those.
struct Px4EventWords {
    enum class Kind {
        Happening,
        /// A check fails. This is sent again with every report on the checks.
        Check,
        /// The same, but it only rules out some modes, which few flights need.
        ModeCheck
    };

    static std::span<const Px4EventWords> all();
    /// Returns null for an event that is not in the table.
    static const Px4EventWords *find(std::uint32_t id);

    /// The id is PX4's component number, and 24 bits of the FNV-1a hash of the name.
    [[nodiscard]] std::uint32_t id() const;
    [[nodiscard]] QString textOf(const Message &event) const;

    std::string_view name;
    std::string_view words;
    Kind kind = Kind::Happening;
    /// This is where among the arguments a failsafe has its cause.
    std::optional<std::size_t> causeOffset;
};

} // namespace binnacle::mavlink
