#pragma once

#include "core/base/bytes.h"

#include <memory>

namespace binnacle {

/// Represents an optional, immutable value that is cheap to copy and compares by content. Trackers keep their large
/// parts in one, since they are copied at display rate and at every checkpoint.
template <typename T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value)
        : m_value(std::make_shared<const T>(std::move(value)))
    {
    }

    explicit operator bool() const { return bool(m_value); }
    const T &operator*() const { return *m_value; }
    const T *operator->() const { return m_value.get(); }

    /// Returns whether both are copies of one original, which is a quick way to see that nothing has changed.
    [[nodiscard]] bool isSameAs(const Shared &other) const { return m_value == other.m_value; }

    bool operator==(const Shared &other) const
    {
        return isSameAs(other) || (m_value && other.m_value && *m_value == *other.m_value);
    }

private:
    std::shared_ptr<const T> m_value;
};

using SharedBytes = Shared<Bytes>;

} // namespace binnacle
