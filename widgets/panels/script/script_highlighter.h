#pragma once

#include <QSyntaxHighlighter>

namespace binnacle {

class ScriptHighlighter final : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// A command that the robot does not know is left uncoloured.
    void setVerbs(const QStringList &verbs);

protected:
    void highlightBlock(const QString &text) override;

private:
    QStringList m_verbs;
};

} // namespace binnacle
