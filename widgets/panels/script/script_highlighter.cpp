#include "widgets/panels/script/script_highlighter.h"

#include "core/station/scripts/script_step.h"
#include "widgets/common/theme.h"

#include <QRegularExpression>

namespace binnacle {

void ScriptHighlighter::setVerbs(const QStringList &verbs)
{
    m_verbs = verbs;
    rehighlight();
}

void ScriptHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression token(uR"([A-Za-z_][\w.[\]-]*|(-?\d[\d.]*))"_s);
    const int commentStart = int(commentStartIn(text));
    bool hasVerb = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(text.left(commentStart))) {
        const auto paint = [&](int color) {
            setFormat(int(match.capturedStart()), int(match.capturedLength()), theme::seriesColor(color));
        };
        if (match.hasCaptured(1))
            paint(1);
        else if (scriptKeywords().contains(match.captured(), Qt::CaseInsensitive))
            paint(5);
        else if (m_verbs.contains(match.captured(), Qt::CaseInsensitive) && !std::exchange(hasVerb, true))
            paint(0);
    }
    setFormat(commentStart, int(text.size()) - commentStart, theme::color(theme::Role::Muted));
}

} // namespace binnacle
