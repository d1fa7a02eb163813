#include "core/families/dataflash/protocol/format_characters.h"

#include "core/base/text.h"

#include <QMap>

#include <cmath>

namespace binnacle::dataflash {

namespace {

struct FormatCharacter {
    char character = 0;
    onboard::ColumnType type{};
    double divisor = 1;
    std::size_t arrayLength = 0;
};

const FormatCharacter *findFormatCharacter(char character)
{
    using enum onboard::ColumnType;
    static constexpr auto known = std::to_array<FormatCharacter>({
        {'b', Int8},         {'B', UInt8},      {'h', Int16},       {'H', UInt16},      {'i', Int32},
        {'I', UInt32},       {'q', Int64},      {'Q', UInt64},      {'g', Half},        {'f', Float},
        {'d', Double},       {'c', Int16, 100}, {'C', UInt16, 100}, {'e', Int32, 100},  {'E', UInt32, 100},
        {'L', Int32, 1e7},   {'M', UInt8},      {'n', Text, 1, 4},  {'N', Text, 1, 16}, {'Z', Text, 1, 64},
        {'a', Int16, 1, 32},
    });
    const auto *found = std::ranges::find(known, character, &FormatCharacter::character);
    return found == known.end() ? nullptr : found;
}

void adaptToText(onboard::Column &column, char character)
{
    using enum onboard::ColumnType;
    if (character == 'M' || column.isText()) {
        // A printed text can be longer than the stored one was, as when its bytes are escaped.
        column.arrayLength = character == 'Z' ? 256 : 32;
        column.type = Text;
    } else {
        column.type = column.divisor == 1 && column.type < Half ? Decimal : Double;
    }
    column.divisor = 1;
}

} // namespace

std::optional<std::vector<onboard::Column>> columnsOf(std::string_view topic, std::string_view format,
                                                      const QString &names, bool isText)
{
    const QStringList given = names.split(u',');
    std::vector<onboard::Column> columns;
    std::size_t offset = 0;
    for (const char character : format) {
        const FormatCharacter *known = findFormatCharacter(character);
        if (!known)
            return std::nullopt;
        // The list of names is cut off at 64 bytes.
        std::string name = given.value(std::ssize(columns)).trimmed().toStdString();
        if (name.empty() || std::ranges::count(columns, name, &onboard::Column::name) > 0)
            name += "Field" + std::to_string(columns.size() + 1);
        onboard::Column &column =
            columns.emplace_back(onboard::Column{name, known->type, offset, known->arrayLength, known->divisor});
        column.unit = unitOf(character, {}, 1);
        if (isText)
            adaptToText(column, character);
        else if (topic == "FILE" && name == "Data" && column.isText())
            column.type = onboard::ColumnType::Binary;
        offset += column.sizeBytes();
    }
    return columns;
}

FieldUnit unitOf(char formatCharacter, const QString &label, double multiplier)
{
    static const QMap<QString, QString> symbols{
        {u"deg"_s, u"°"_s},     {u"degheading"_s, u"°"_s}, {u"deglatitude"_s, u"°"_s}, {u"deglongitude"_s, u"°"_s},
        {u"deg/s"_s, u"°/s"_s}, {u"degC"_s, u"°C"_s},      {u"m/s/s"_s, u"m/s²"_s},    {u"Gauss"_s, u"gauss"_s},
        {u"us"_s, u"µs"_s},     {u"UNKNOWN"_s, {}},        {u"instance"_s, {}}};
    if (formatCharacter == 'L')
        return {.unit = u"°"_s, .isCoordinate = true};
    // A multiplier repeats the factor of a format character that has one, and 0 means that there is none.
    const bool isScaled = findFormatCharacter(formatCharacter)->divisor != 1 || !std::isnormal(multiplier);
    // Multipliers are floats that were widened to doubles.
    return {symbols.value(label, printable(label)), isScaled ? 1 : QString::number(multiplier, 'g', 7).toDouble()};
}

} // namespace binnacle::dataflash
