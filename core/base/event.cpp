#include "core/base/event.h"

#include "core/base/text.h"

namespace binnacle {

namespace {

// Chained calls of QString::arg() would take a "%2" in a robot's words for a placeholder.
QString filledIn(const QString &sentence, const Event &event)
{
    QString text = event.robotName.isEmpty() ? QString() : event.robotName + u": "_s;
    for (qsizetype i = 0; i < sentence.size(); ++i) {
        const int number = sentence[i] == u'%' && i + 1 < sentence.size() ? sentence[i + 1].digitValue() : 0;
        text += number > 0 ? event.arguments.value(number - 1) : sentence.mid(i, 1);
        i += number > 0 ? 1 : 0;
    }
    return text;
}

} // namespace

Event Event::verbatim(Timestamp time, Severity severity, const QString &words)
{
    return {time, severity, "text", "%1", {printable(words)}};
}

QString Event::text() const
{
    return filledIn(Text::tr(sentence.c_str()), *this);
}

QString Event::englishText() const
{
    return filledIn(toQString(sentence), *this);
}

} // namespace binnacle
