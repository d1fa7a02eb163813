#include "widgets/families/srv1/program/highlighter.h"

#include "core/families/srv1/program/builtins.h"
#include "widgets/common/theme.h"

namespace binnacle::srv1 {

void Highlighter::setLanguage(Language language)
{
    if (std::exchange(m_language, language) != language)
        rehighlight();
}

void Highlighter::highlightBlock(const QString &text)
{
    constexpr int inComment = 1;
    const std::string opening = previousBlockState() == inComment ? "/* " : "";
    setCurrentBlockState(0);
    for (const Token &token : tokenize(opening + text.toLatin1().toStdString(), m_language)) {
        const int start = std::max(token.offset - int(opening.size()), 0);
        if (const QColor ink = inkFor(token); ink.isValid())
            setFormat(start, token.offset + token.length - int(opening.size()) - start, ink);
        if (token.kind == Token::Kind::UnclosedComment)
            setCurrentBlockState(inComment);
    }
}

QColor Highlighter::inkFor(const Token &token) const
{
    switch (token.kind) {
    case Token::Kind::Keyword: return theme::seriesColor(5);
    case Token::Kind::Name: return findBuiltin(token.text, m_language) ? theme::seriesColor(0) : QColor();
    case Token::Kind::Number: return theme::seriesColor(1);
    case Token::Kind::Text:
    case Token::Kind::UnclosedText: return theme::seriesColor(2);
    case Token::Kind::Comment:
    case Token::Kind::UnclosedComment: return theme::color(theme::Role::Muted);
    default: return {};
    }
}

} // namespace binnacle::srv1
