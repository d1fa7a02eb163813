#pragma once

#include "core/base/record.h"
#include "core/base/result.h"

#include <QJsonObject>

namespace binnacle::ulog {

/// Holds the words of PX4's events, which a log carries as compressed JSON.
class EventMetadata {
public:
    static constexpr std::size_t limitBytes = 16 << 20;

    static Result<EventMetadata> unpack(ByteView xzJson);

    [[nodiscard]] bool isEmpty() const { return m_components.isEmpty(); }
    /// Returns nothing for an event that is not described, and an empty text for one that is meant only for programs.
    [[nodiscard]] std::optional<QString> textOf(std::uint32_t id, ByteView arguments) const;
    /// The list is empty for an event that is not described.
    [[nodiscard]] std::vector<Number> argumentsOf(std::uint32_t id, ByteView arguments) const;

private:
    struct Description {
        QJsonObject event;
        bool isForPeople = false;
    };

    [[nodiscard]] std::optional<Description> find(std::uint32_t id) const;
    /// Returns the enum that a type such as "px4::enums::arm_disarm_reason_t" names.
    [[nodiscard]] QJsonObject enumNamed(const QString &type) const;

    QJsonObject m_components;
};

} // namespace binnacle::ulog
