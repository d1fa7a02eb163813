#pragma once

#include "core/base/record.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace binnacle::json {

/// C1 controls, which start with 0xC2, are escaped too although JSON allows them, because terminals obey them.
inline constexpr auto mayNeedEscape = [] {
    std::array<std::uint8_t, 256> table{};
    std::fill_n(table.begin(), 0x20, 1);
    table['"'] = table['\\'] = table[0x7F] = table[0xC2] = 1;
    return table;
}();

/// Gathers text on the stack, since growing a string by many small pieces costs more than making them.
class TextWriter {
public:
    explicit TextWriter(std::string &out)
        : m_out(out)
    {
    }
    TextWriter(const TextWriter &) = delete;
    TextWriter &operator=(const TextWriter &) = delete;

    void flush() { m_out.append(m_buffer.data(), std::exchange(m_end, m_buffer.data())); }

    void put(char character)
    {
        *roomFor(1) = character;
        ++m_end;
    }
    /// Use this only for short text.
    void put(std::string_view text) { m_end = std::copy_n(text.data(), text.size(), roomFor(text.size())); }

    void putString(std::string_view utf8)
    {
        if (utf8.size() > longestPlainString) {
            putEscaped(utf8);
            return;
        }
        char *next = roomFor(utf8.size() + 2);
        std::uint8_t needsEscape = 0;
        *next++ = '"';
        for (const char character : utf8) {
            needsEscape |= mayNeedEscape[std::uint8_t(character)];
            *next++ = character;
        }
        *next++ = '"';
        if (needsEscape != 0)
            putEscaped(utf8);
        else
            m_end = next;
    }

    void putDigits(std::integral auto number)
    {
        char *start = roomFor(longestNumber);
        m_end = std::to_chars(start, start + longestNumber, number).ptr;
    }

    void putDigits(double number)
    {
        if (!std::isfinite(number)) {
            put(std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
            return;
        }
        char *start = roomFor(longestNumber);
        m_end = number == 0 && !std::signbit(number) ? std::fill_n(start, 1, '0')
                                                     : std::to_chars(start, start + longestNumber, number).ptr;
        if (std::none_of(start, m_end, [](char digit) { return digit == '.' || digit == 'e'; }))
            put(".0");
    }

    /// Writes six decimals from whole numbers, which is exact and quick.
    void putSeconds(Duration time)
    {
        constexpr std::int64_t second = 1'000'000;
        const std::int64_t size = std::abs(time.count());
        std::array<char, 7> decimals{};
        std::to_chars(decimals.begin(), decimals.end(), second + size % second);
        decimals[0] = '.';
        put(time < 0s ? "-" : "");
        putDigits(size / second);
        put({decimals.data(), decimals.size()});
    }

    void putValue(bool truth) { put(truth ? "true" : "false"); }
    void putValue(std::int64_t number) { putDigits(number); }
    void putValue(std::uint64_t number) { putDigits(number); }
    void putValue(const std::string &text) { putString(text); }

    void putValue(double number)
    {
        const std::string_view quote = std::isfinite(number) ? "" : "\"";
        put(quote);
        putDigits(number);
        put(quote);
    }

    void putValue(const std::vector<Number> &elements)
    {
        put("[");
        for (const Number &element : elements) {
            if (&element != elements.data())
                put(",");
            putVariant(element);
        }
        put("]");
    }

    void putVariant(const auto &value)
    {
        std::visit([this](const auto &held) { this->putValue(held); }, value);
    }

private:
    static constexpr std::size_t longestNumber = 32;
    static constexpr std::size_t longestPlainString = 256;

    char *roomFor(std::size_t count)
    {
        if (count > std::size_t(m_buffer.end() - m_end))
            flush();
        return m_end;
    }

    void putEscaped(std::string_view utf8)
    {
        constexpr std::string_view hexDigits = "0123456789abcdef";
        put("\"");
        for (std::size_t i = 0; i < utf8.size(); ++i) {
            const auto byte = std::uint8_t(utf8[i]);
            const bool isC1 = byte == 0xC2 && i + 1 < utf8.size() && std::uint8_t(utf8[i + 1]) < 0xA0;
            if (byte < 0x20 || byte == 0x7F || isC1) {
                const std::uint8_t code = isC1 ? std::uint8_t(utf8[++i]) : byte;
                const std::array escape{'\\', 'u', '0', '0', hexDigits[code >> 4], hexDigits[code & 15]};
                put({escape.data(), escape.size()});
                continue;
            }
            if (byte == '"' || byte == '\\')
                put("\\");
            put({&utf8[i], 1});
        }
        put("\"");
    }

    std::string &m_out;
    std::array<char, 1024> m_buffer; // Written before it is read.
    char *m_end = m_buffer.data();
};

} // namespace binnacle::json
