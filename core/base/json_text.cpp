#include "core/base/json_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace binnacle::json {

namespace {

template <typename T>
void appendPlain(std::string &out, T number)
{
    std::array<char, 32> digits; // Filled by to_chars.
    char *end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    out.append(digits.data(), end);
    if constexpr (std::floating_point<T>) {
        if (std::none_of(digits.data(), end, [](char digit) { return digit == '.' || digit == 'e'; }))
            out += ".0";
    }
}

void appendNumber(std::string &out, const Number &number)
{
    const auto *real = std::get_if<double>(&number);
    const bool needsQuotes = real && !std::isfinite(*real);
    if (needsQuotes)
        out += '"';
    appendDigits(out, number);
    if (needsQuotes)
        out += '"';
}

void appendEscape(std::string &out, unsigned code)
{
    constexpr std::string_view hexDigits = "0123456789abcdef";
    out += "\\u00";
    out += hexDigits[code >> 4];
    out += hexDigits[code & 15];
}

} // namespace

// C1 controls are escaped too, although JSON allows them, because terminals obey them.
void appendString(std::string &out, std::string_view utf8)
{
    out += '"';
    std::size_t plainFrom = 0;
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        const auto byte = std::uint8_t(utf8[i]);
        const bool isC1 = byte == 0xC2 && i + 1 < utf8.size() && std::uint8_t(utf8[i + 1]) < 0xA0;
        if (byte >= 0x20 && byte != '"' && byte != '\\' && byte != 0x7F && !isC1)
            continue;
        out += utf8.substr(plainFrom, i - plainFrom);
        if (byte == '"' || byte == '\\')
            out.append({'\\', char(byte)});
        else
            appendEscape(out, isC1 ? std::uint8_t(utf8[++i]) : byte);
        plainFrom = i + 1;
    }
    out += utf8.substr(plainFrom);
    out += '"';
}

void appendDigits(std::string &out, const Number &number)
{
    const auto *real = std::get_if<double>(&number);
    if (real && std::isnan(*real))
        out += "NaN";
    else if (real && std::isinf(*real))
        out += *real > 0 ? "Infinity" : "-Infinity";
    else
        std::visit([&out](auto held) { appendPlain(out, held); }, number);
}

void appendValue(std::string &out, const Value &value)
{
    std::visit(
        [&out]<typename T>(const T &held) {
            if constexpr (std::same_as<T, bool>) {
                out += held ? "true" : "false";
            } else if constexpr (std::same_as<T, std::string>) {
                appendString(out, held);
            } else if constexpr (std::is_arithmetic_v<T>) {
                appendNumber(out, held);
            } else {
                out += '[';
                for (const Number &element : held) {
                    if (&element != held.data())
                        out += ',';
                    appendNumber(out, element);
                }
                out += ']';
            }
        },
        value);
}

void appendRecordLine(std::string &out, const Record &record, std::string_view device, bool hasClock)
{
    out += "{\"time_us\":";
    if (hasClock)
        appendPlain(out, toUnixMicroseconds(record.unixTime()));
    else
        out += "null";
    out += ",\"device\":";
    appendString(out, device);
    out += ",\"topic\":";
    appendString(out, record.topic);
    for (const Origin::Tag &tag : record.origin.tags) {
        if (tag.name.empty())
            break;
        out += ',';
        appendString(out, tag.name);
        out += ':';
        appendPlain(out, tag.value);
    }
    out += ",\"fields\":{";
    for (const Field &field : record.fields) {
        if (&field != record.fields.data())
            out += ',';
        appendString(out, field.name);
        out += ':';
        appendValue(out, field.value);
    }
    out += "}}\n";
}

} // namespace binnacle::json
