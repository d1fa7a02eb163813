#pragma once

#include "core/base/record.h"
#include "core/series/field_unit.h"

/// This namespace holds what DataFlash and ULog share. Both are logs from a vehicle's own card that describe
/// themselves.
namespace binnacle::onboard {

enum class ColumnType : std::uint8_t {
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Half,
    Float,
    Double,
    /// This is a double that a text log printed for an integer. It reads as an integer if it is whole.
    Decimal,
    Text,
    /// Binary data reads as hex digits.
    Binary
};

std::size_t sizeOf(ColumnType type);

/// Describes one field of a topic's records. The callers' bytes are a whole record.
struct Column {
    [[nodiscard]] std::size_t sizeBytes() const { return sizeOf(type) * std::max<std::size_t>(arrayLength, 1); }
    [[nodiscard]] bool isText() const { return type >= ColumnType::Text; }
    [[nodiscard]] Number element(ByteView bytes, std::size_t index = 0) const;
    [[nodiscard]] double number(ByteView bytes, std::size_t index = 0) const;
    /// Returns a number that tells this record's value from others, for a column that holds an instance.
    [[nodiscard]] std::uint64_t identity(ByteView bytes) const
    {
        if (type == ColumnType::UInt8) [[likely]]
            return bytes[offset];
        return std::hash<std::string_view>()(isText() ? text(bytes) : asText(bytes.subspan(offset, sizeBytes())));
    }
    /// Returns the bytes up to the first NUL.
    [[nodiscard]] std::string_view text(ByteView bytes) const;
    /// Reuses the memory that `value` has.
    void decodeInto(ByteView bytes, Value &value) const;

    std::string name;
    ColumnType type = ColumnType::UInt8;
    std::size_t offset = 0;
    /// It is 0 for a single number.
    std::size_t arrayLength = 0;
    /// The format says that the stored integer is divided by this.
    double divisor = 1;
    FieldUnit unit;
};

struct Topic {
    enum class Role {
        /// Its records are counted and exported.
        Records,
        /// The tracker reads its packets, but they are no records.
        Notes,
        /// It is read only when the log is opened.
        Hidden
    };

    [[nodiscard]] const Column *find(std::string_view columnName) const;
    [[nodiscard]] std::string instanceIn(ByteView bytes) const;
    /// Fills in the topic, instance and fields, reusing the record's memory. With `fieldNames`, it leaves out all
    /// other fields.
    void decodeInto(ByteView bytes, Record &record, std::span<const std::string> fieldNames = {}) const;

    std::string name;
    Role role = Role::Records;
    std::vector<Column> columns;
    /// DataFlash has the instance in a column, and ULog has a topic for each.
    std::optional<std::size_t> instanceColumn;
    std::optional<int> instance;
    InstanceExport instanceExport = InstanceExport::None;
    std::uint64_t count = 0;
};

} // namespace binnacle::onboard
