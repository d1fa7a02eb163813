#pragma once

#include "core/device/api/session.h"

#include <map>

namespace binnacle {

enum class Quantity;

/// Holds the series of some flight quantities of one vehicle, and follows a session that gains better sources for them.
class QuantityReader {
public:
    QuantityReader() = default;
    QuantityReader(const Origin &vehicle, std::initializer_list<Quantity> quantities);
    /// The name is like "roll" or "rc_3".
    QuantityReader(const Origin &vehicle, const std::string &name);

    /// Always pass the same session. Returns whether samples were replaced, so that what was made of them no longer
    /// holds.
    bool update(Session &session);
    [[nodiscard]] bool isLoading() const;

    /// A series is empty if the vehicle does not give the quantity, and while any of them is loading.
    [[nodiscard]] const Series &series(Quantity quantity) const;
    [[nodiscard]] const Series &series(const std::string &name) const;

private:
    struct Entry {
        std::optional<SeriesKey> source;
        std::shared_ptr<const Series> series;
        std::uint64_t revision = 0;
    };

    Origin m_vehicle;
    std::map<std::string, Entry> m_entries;
    std::uint64_t m_availableRevision = 0;
    bool m_wasLoading = false;
};

} // namespace binnacle
