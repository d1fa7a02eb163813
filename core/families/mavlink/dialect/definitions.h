#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace binnacle::mavlink {

constexpr std::size_t largestPayload = 255;

enum class FieldType : std::uint8_t { Char, Int8, UInt8, Int16, UInt16, Int32, UInt32, Float, Int64, UInt64, Double };

std::optional<FieldType> fieldTypeNamed(QStringView name);
std::string_view nameOf(FieldType type);

constexpr std::size_t sizeOf(FieldType type)
{
    return type <= FieldType::UInt8 ? 1 : type <= FieldType::UInt16 ? 2 : type <= FieldType::Float ? 4 : 8;
}

struct EnumEntry {
    QString name;
    std::uint64_t value = 0;
    QString description;
};

struct EnumDefinition {
    [[nodiscard]] const EnumEntry *find(std::uint64_t value) const;
    /// Returns an entry's name without the words that all of them begin with.
    [[nodiscard]] QString shortName(const EnumEntry &entry) const { return entry.name.mid(sharedPrefixLength); }

    QString name;
    QString description;
    bool isBitmask = false;
    std::vector<EnumEntry> entries;
    qsizetype sharedPrefixLength = 0;
};

/// Holds the values of a field that mean "no data".
struct Sentinel {
    enum class Scope {
        EachElement,
        /// Each place in an array has one value, or none.
        ByPosition,
        /// The whole array is void if its first element has the value.
        FirstVoidsAll
    };

    [[nodiscard]] std::optional<double> forElement(std::size_t element) const;

    Scope scope = Scope::EachElement;
    std::vector<std::optional<double>> values;
};

struct FieldDefinition {
    [[nodiscard]] std::size_t elementCount() const { return arrayLength == 0 ? 1 : arrayLength; }
    [[nodiscard]] std::size_t sizeBytes() const { return sizeOf(type) * elementCount(); }
    [[nodiscard]] bool isText() const { return type == FieldType::Char; }
    /// Returns text like "uint16_t[10]".
    [[nodiscard]] QString typeName() const;

    std::string name;
    FieldType type = FieldType::UInt8;
    /// It is 0 for a single value.
    std::size_t arrayLength = 0;
    /// The offset counts from the start of the payload.
    std::size_t offset = 0;
    bool isExtension = false;
    bool isInstance = false;
    bool isBitmask = false;
    /// It is a character field that holds any bytes, NULs included.
    bool isBinary = false;
    double multiplier = 1;
    QString units;
    QString printFormat;
    QString description;
    QString enumName;
    QString invalidText;
    /// These two are worked out from the names above once every file has been read.
    const EnumDefinition *enumeration = nullptr;
    Sentinel sentinel;
};

struct MessageDefinition {
    /// Works out the wire order, the lengths and CRC_EXTRA from the name and the fields.
    void layOut();
    [[nodiscard]] const FieldDefinition *find(std::string_view fieldName) const;
    [[nodiscard]] bool hasSameLayout(const MessageDefinition &other) const;

    std::uint32_t id = 0;
    std::uint8_t crcExtra = 0;
    std::size_t minLength = 0;
    std::size_t maxLength = 0;
    std::optional<std::size_t> instanceField;
    /// This is where the payload holds the sender's `time_boot_ms`, if it does.
    std::optional<std::size_t> uptimeOffset;
    std::string name;
    /// The fields are in the order of the XML.
    std::vector<FieldDefinition> fields;
    QString description;
    QString file;
    int line = 0;
};

} // namespace binnacle::mavlink
