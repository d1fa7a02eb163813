#pragma once

#include "core/device/api/family.h"

namespace binnacle {

class FamilyList {
public:
    explicit FamilyList(std::vector<const Family *> families);

    [[nodiscard]] auto begin() const { return m_families.begin(); }
    [[nodiscard]] auto end() const { return m_families.end(); }

    [[nodiscard]] Result<const Family *> find(const QString &kind) const;
    /// Returns the format in which frames are exported, or null if no family has one.
    [[nodiscard]] const FrameFormat *frameFormat() const;
    /// Parses an address and checks its kind. Without one, as in MAVProxy's `udpin:HOST:PORT`, the kind is that of the
    /// first family whose usual transport is UDP.
    [[nodiscard]] Result<Address> parseAddress(const QString &text) const;

private:
    std::vector<const Family *> m_families;
};

} // namespace binnacle
