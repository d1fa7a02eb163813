#pragma once

#include "core/families/srv1/program/lexer.h"

#include <QSyntaxHighlighter>

namespace binnacle::srv1 {

/// Colours the compiler's own tokens, so that the two never disagree.
class Highlighter final : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setLanguage(Language language);

protected:
    void highlightBlock(const QString &text) override;

private:
    [[nodiscard]] QColor inkFor(const Token &token) const;

    Language m_language = Language::Basic;
};

} // namespace binnacle::srv1
