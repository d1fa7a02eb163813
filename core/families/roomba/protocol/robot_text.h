#pragma once

#include "core/base/record.h"
#include "core/families/roomba/protocol/opcodes.h"

/// These functions read the text that robots print unasked on the data line.
namespace binnacle::roomba {

/// Picks whole lines out of the bytes that were no sensor values.
class TextReader {
public:
    std::optional<QString> push(std::uint8_t byte);
    bool operator==(const TextReader &) const = default;

private:
    std::string m_line;
};

struct TextMeaning {
    enum class Kind { Other, Boot, Sleep, Wake, Charging };

    Kind kind = Kind::Other;
    /// This is the firmware's version, such as "3.2.6".
    QString version;
    std::optional<Model> model;
    /// Only a charging report has fields.
    std::vector<Field> fields;
};

TextMeaning interpretText(const QString &line);

} // namespace binnacle::roomba
