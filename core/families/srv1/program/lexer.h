#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace binnacle::srv1 {

/// An ARM7's firmware holds one of the two. Its C is a small subset, with other precedence.
enum class Language { Basic, C };

struct Token {
    enum class Kind { Number, Name, Keyword, Text, Symbol, Comment, UnclosedText, UnclosedComment, LineEnd, End };

    Kind kind = Kind::End;
    /// Names and keywords are in lower case, and a text has no quotes.
    std::string text;
    std::int32_t value = 0;
    int line = 1;
    int offset = 0;
    int length = 0;
};

/// The last token is `End`. Only BASIC has line ends.
std::vector<Token> tokenize(std::string_view source, Language language);

} // namespace binnacle::srv1
