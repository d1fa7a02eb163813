#pragma once

#include "core/base/result.h"
#include "core/families/roomba/protocol/sensors.h"

namespace binnacle::roomba {

/// Says how the sensors are read.
struct Polling {
    enum class Style {
        /// A robot that cannot stream, or not at its baud rate, is polled by groups.
        Stream,
        /// The external, chassis and internal groups are each read at their own rate.
        Groups,
        /// All 26 bytes are read at once, at the chassis rate.
        All
    };

    struct Turn {
        PacketId request;
        Duration period;
    };

    static constexpr double slowestHz = 0.5;
    static constexpr double fastestHz = 40;

    static QStringList styleNames();

    /// This with the changes that `words` name: a style, then the three rates or none.
    [[nodiscard]] Result<Polling> changedBy(const QStringList &words) const;
    [[nodiscard]] QStringList toWords() const;
    [[nodiscard]] Duration periodOf(PacketId group) const;
    /// Returns what to ask for while not streaming.
    [[nodiscard]] std::vector<Turn> rotation(Model model) const;

    bool operator==(const Polling &) const = default;

    Style style = Style::Stream;
    /// The rates are for the external, chassis and internal groups. Each read of the chassis drops a fraction of the
    /// motion, so it is not hurried.
    std::array<double, 3> ratesHz{15, 5, 2};
};

/// Returns as many packets as fit the robot's update period, the most needed first. It is empty if not even those fit.
PacketList streamListFor(Model model, int baud);

} // namespace binnacle::roomba
