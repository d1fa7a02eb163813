#include "core/families/srv1/program/lexer.h"

#include <QByteArray>

#include <algorithm>
#include <set>

namespace binnacle::srv1 {

namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyz_0123456789";

bool isKeyword(std::string_view name, Language language)
{
    static const std::set<std::string_view> basic{"print", "if",   "then",  "for",    "to",
                                                  "next",  "goto", "gosub", "return", "end"};
    static const std::set<std::string_view> c{"print", "int",   "char", "void", "if",
                                              "else",  "while", "do",   "for",  "return"};
    return (language == Language::Basic ? basic : c).contains(name);
}

Token spanning(Token::Kind kind, std::string_view text)
{
    return {.kind = kind, .text = std::string(text), .length = int(text.size())};
}

Token readNumber(std::string_view rest, Language language)
{
    const bool isHex = language == Language::C && rest.starts_with("0x");
    const std::string_view digits = isHex ? "0123456789abcdef" : decimalDigits;
    const std::size_t first = isHex ? 2 : 0;
    Token token = spanning(Token::Kind::Number, rest.substr(0, rest.find_first_not_of(digits, first)));
    std::uint32_t value = 0;
    for (const char digit : token.text.substr(first))
        value = value * std::uint32_t(digits.size()) + std::uint32_t(digits.find(digit));
    token.value = std::int32_t(value);
    return token;
}

Token readText(std::string_view rest)
{
    const std::size_t end = std::min(rest.find_first_of("\"\r\n", 1), rest.size());
    if (end == rest.size() || rest[end] != '"')
        return spanning(Token::Kind::UnclosedText, rest.substr(0, end));
    return {.kind = Token::Kind::Text, .text = std::string(rest.substr(1, end - 1)), .length = int(end + 1)};
}

Token readCSymbol(std::string_view rest)
{
    // Those that the robot lacks are read whole too, so that they can be named in an error.
    static const std::set<std::string_view> pairs{
        "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "&&", "||", "<<", ">>", "//"};
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        return end == std::string_view::npos ? spanning(Token::Kind::UnclosedComment, rest)
                                             : spanning(Token::Kind::Comment, rest.substr(0, end + 2));
    }
    if (rest.size() >= 3 && rest[0] == '\'' && rest[2] == '\'')
        return {.kind = Token::Kind::Number, .value = std::uint8_t(rest[1]), .length = 3};
    return spanning(Token::Kind::Symbol, rest.substr(0, pairs.contains(rest.substr(0, 2)) ? 2 : 1));
}

/// `lowered` is `rest` in lower case.
Token readToken(std::string_view rest, std::string_view lowered, Language language)
{
    if (rest[0] == '\n')
        return spanning(Token::Kind::LineEnd, "\n");
    if (rest[0] == '"')
        return readText(rest);
    if (decimalDigits.find(rest[0]) != std::string_view::npos)
        return readNumber(lowered, language);
    const std::string_view name = lowered.substr(0, lowered.find_first_not_of(nameLetters));
    if (language == Language::Basic && name == "comment")
        return spanning(Token::Kind::Comment, rest.substr(0, rest.find('\n')));
    if (!name.empty())
        return spanning(isKeyword(name, language) ? Token::Kind::Keyword : Token::Kind::Name, name);
    return language == Language::C ? readCSymbol(rest) : spanning(Token::Kind::Symbol, rest.substr(0, 1));
}

} // namespace

std::vector<Token> tokenize(std::string_view source, Language language)
{
    const std::string lowered = QByteArray(source.data(), qsizetype(source.size())).toLower().toStdString();
    const std::string_view blanks = language == Language::Basic ? " \t\r" : " \t\r\n";
    std::vector<Token> tokens;
    int line = 1;
    std::size_t counted = 0;
    for (std::size_t offset = source.find_first_not_of(blanks); offset < source.size();) {
        line += int(std::ranges::count(source.substr(counted, offset - counted), '\n'));
        counted = offset;
        Token &token =
            tokens.emplace_back(readToken(source.substr(offset), std::string_view(lowered).substr(offset), language));
        token.line = line;
        token.offset = int(offset);
        offset = source.find_first_not_of(blanks, offset + token.length);
    }
    tokens.push_back({.line = line, .offset = int(source.size())});
    return tokens;
}

} // namespace binnacle::srv1
