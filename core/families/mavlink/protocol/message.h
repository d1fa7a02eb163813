#pragma once

#include "core/families/mavlink/protocol/frame.h"

namespace binnacle::mavlink {

/// Reads and writes a payload by its definition. It is padded with the zeros that version 2 leaves off.
class Message {
public:
    explicit Message(const MessageDefinition &definition, ByteView payload = {});

    [[nodiscard]] const MessageDefinition &definition() const { return *m_definition; }

    [[nodiscard]] Number element(const FieldDefinition &field, std::size_t index = 0) const;
    /// The result is UTF-8. Text ends at the first NUL; binary data has one character for each byte.
    [[nodiscard]] std::string text(const FieldDefinition &field) const;
    /// Returns the bytes of a text field up to the first NUL.
    [[nodiscard]] std::string_view rawText(const FieldDefinition &field) const;
    [[nodiscard]] bool isValid(const FieldDefinition &field, std::size_t index = 0) const;

    /// Returns 0 for a field that the dialect lacks, as for one that was not sent.
    [[nodiscard]] double number(std::string_view fieldName) const;
    /// Returns nothing for such a field, or for its "no data" value.
    [[nodiscard]] std::optional<double> validNumber(std::string_view fieldName) const;

    /// Returns the value of the field that tells sensors of one kind apart. It is empty if there is no such field.
    [[nodiscard]] std::string instance() const;
    /// Fills in the topic, instance and fields, reusing the record's memory.
    void decodeInto(Record &record) const;

    /// These pass over a field that the dialect lacks.
    Message &set(std::string_view fieldName, double value, std::size_t index = 0);
    Message &setText(std::string_view fieldName, std::string_view text);

    /// Returns the payload as it is sent: the base fields in version 1, and without trailing zeros in version 2.
    [[nodiscard]] ByteView wirePayload(bool isVersion2) const;

private:
    const MessageDefinition *m_definition;
    std::array<std::uint8_t, largestPayload> m_payload{};
    /// The search for a name begins here, because fields are mostly asked for in their order.
    mutable std::size_t m_nextField = 0;
};

double toDouble(const Number &number);
/// Returns the bits of a whole number, for enums and masks, which must never pass through a double.
std::uint64_t toBits(const Number &number);

} // namespace binnacle::mavlink
