#include "core/families/mavlink/protocol/field_text.h"

#include "core/base/text.h"
#include "core/families/mavlink/protocol/frame.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace binnacle::mavlink {

namespace {

QString plainDigits(const Number &number, FieldType type)
{
    if (const auto *real = std::get_if<double>(&number))
        return QString::number(*real, 'g', type == FieldType::Float ? 7 : 15);
    return std::visit([](auto whole) { return QString::number(whole); }, number);
}

QString scaledText(const Number &number, const FieldDefinition &field)
{
    const FieldUnit unit = unitOf(field);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double value = toDouble(number) * unit.scale;
    QString digits = plainDigits(number, field.type);
    if (std::holds_alternative<double>(number))
        digits = locale.toString(value, 'g', field.type == FieldType::Float ? 6 : 12);
    else if (unit.scale != 1)
        digits =
            locale.toString(value, 'f', std::clamp(int(std::ceil(-std::log10(std::abs(unit.scale)) - 1e-9)), 0, 9));
    return unit.unit.isEmpty() || unit.unit == u"°" ? digits + unit.unit : digits + u' ' + unit.unit;
}

} // namespace

FieldUnit unitOf(const FieldDefinition &field, std::size_t element)
{
    static const std::map<QString, FieldUnit> scaled{
        {u"d%"_s, {u"%"_s, 1e-1}},         {u"c%"_s, {u"%"_s, 1e-2}},       {u"mV"_s, {u"V"_s, 1e-3}},
        {u"cV"_s, {u"V"_s, 1e-2}},         {u"mA"_s, {u"A"_s, 1e-3}},       {u"cA"_s, {u"A"_s, 1e-2}},
        {u"deg"_s, {u"°"_s, 1}},           {u"cdeg"_s, {u"°"_s, 1e-2}},     {u"degE5"_s, {u"°"_s, 1e-5}},
        {u"degE7"_s, {u"°"_s, 1e-7}},      {u"deg/2"_s, {u"°"_s, 2}},       {u"degC"_s, {u"°C"_s, 1}},
        {u"cdegC"_s, {u"°C"_s, 1e-2}},     {u"m/s*5"_s, {u"m/s"_s, 0.2}},   {u"mG"_s, {u"g"_s, 1e-3}},
        {u"mgauss"_s, {u"gauss"_s, 1e-3}}, {u"hJ"_s, {u"J"_s, 100}},        {u"dam"_s, {u"m"_s, 10}},
        {u"dm"_s, {u"m"_s, 1e-1}},         {u"cm"_s, {u"m"_s, 1e-2}},       {u"mm"_s, {u"m"_s, 1e-3}},
        {u"dm/s"_s, {u"m/s"_s, 1e-1}},     {u"cm/s"_s, {u"m/s"_s, 1e-2}},   {u"mm/s"_s, {u"m/s"_s, 1e-3}},
        {u"ds"_s, {u"s"_s, 1e-1}},         {u"cs"_s, {u"s"_s, 1e-2}},       {u"ms"_s, {u"s"_s, 1e-3}},
        {u"us"_s, {u"s"_s, 1e-6}},         {u"ns"_s, {u"s"_s, 1e-9}},       {u"dpix"_s, {u"pix"_s, 1e-1}},
        {u"ddeg/s"_s, {u"°/s"_s, 1e-1}},   {u"cdeg/s"_s, {u"°/s"_s, 1e-2}}, {u"mrad/s"_s, {u"rad/s"_s, 1e-3}},
    };
    // A 16-bit count of microseconds is a servo pulse, which nobody thinks of in seconds.
    const bool isPulse = field.units == u"us" && sizeOf(field.type) <= 2;
    const auto known = scaled.find(field.units);
    FieldUnit unit = isPulse ? FieldUnit{u"µs"_s} : known == scaled.end() ? FieldUnit{field.units} : known->second;
    unit.scale *= field.multiplier;
    unit.invalid = field.sentinel.forElement(element);
    return unit;
}

std::uint64_t bitsOf(const Message &message, const FieldDefinition &field, std::size_t element)
{
    return toBits(message.element(field, element)) & (~std::uint64_t(0) >> (64 - 8 * sizeOf(field.type)));
}

// The format comes from a file, so it is read here and never handed to printf.
QString rawText(const Message &message, const FieldDefinition &field, std::size_t element)
{
    if (field.isText())
        return printable(toQString(message.text(field)));
    static const QRegularExpression form(uR"(^([^%]{0,8})%(0?)(\d{0,2})(?:\.(\d))?[hl]*([xXf])([^%]{0,8})$)"_s);
    const Number number = message.element(field, element);
    const QRegularExpressionMatch format =
        field.printFormat.isEmpty() ? QRegularExpressionMatch() : form.match(field.printFormat);
    if (!format.hasMatch())
        return plainDigits(number, field.type);
    QString digits = QString::number(bitsOf(message, field, element), 16);
    if (format.captured(5) == u"X")
        digits = digits.toUpper();
    else if (format.captured(5) == u"f")
        digits = QString::number(toDouble(number), 'f', format.captured(4).isEmpty() ? 6 : format.captured(4).toInt());
    const QChar fill = format.captured(2).isEmpty() ? u' ' : u'0';
    return format.captured(1) + digits.rightJustified(format.captured(3).toInt(), fill) + format.captured(6);
}

std::vector<Flag> flagsOf(const FieldDefinition &field, std::uint64_t bits)
{
    std::vector<Flag> flags;
    for (const EnumEntry &entry :
         field.enumeration ? std::span(field.enumeration->entries) : std::span<const EnumEntry>()) {
        if (entry.value != 0)
            flags.push_back({field.enumeration->shortName(entry), entry.description, entry.value});
        bits &= ~entry.value;
    }
    for (int bit = 0; bit < 64; ++bit) {
        if (const std::uint64_t mask = std::uint64_t(1) << bit; (bits & mask) != 0)
            flags.push_back({Text::tr("bit %1").arg(bit), {}, mask});
    }
    return flags;
}

QString readableText(const Message &message, const FieldDefinition &field, std::size_t element)
{
    if (field.isText())
        return rawText(message, field, element);
    if (!message.isValid(field, element))
        return Text::tr("not sent");
    const Number number = message.element(field, element);
    if (field.isBitmask) {
        const std::uint64_t bits = bitsOf(message, field, element);
        QStringList names;
        for (const Flag &flag : flagsOf(field, bits)) {
            if ((bits & flag.mask) == flag.mask)
                names << flag.name;
        }
        return names.isEmpty() ? Text::tr("none") : names.join(u" | "_s);
    }
    if (const EnumEntry *entry = field.enumeration ? field.enumeration->find(toBits(number)) : nullptr)
        return field.enumeration->shortName(*entry);
    return scaledText(number, field);
}

QString messageSummary(const Message &message)
{
    const MessageDefinition &definition = message.definition();
    QStringList words{toQString(definition.name)};
    if (definition.id == ids::setupSigning)
        return words.first();
    for (const FieldDefinition &field : definition.fields) {
        if (toDouble(message.element(field)) == 0)
            continue;
        const bool hasNames = field.isText() || field.enumeration;
        words << toQString(field.name) + u'=' + (hasNames ? readableText(message, field) : rawText(message, field));
    }
    return words.join(u' ');
}

} // namespace binnacle::mavlink
