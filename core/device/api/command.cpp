#include "core/device/api/command.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace binnacle {

Result<Command> Command::parse(const QString &text)
{
    static const QRegularExpression word(uR"re("([^"]*)"|'([^']*)'|(\S+))re"_s);
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        const QString bare = match.captured(3);
        if (bare.startsWith(u'"') || bare.startsWith(u'\''))
            return misuse(Text::tr("A quote is not closed in: %1").arg(text));
        words << match.captured(1) + match.captured(2) + bare;
    }
    if (words.isEmpty())
        return misuse(Text::tr("The command is empty. \"help\" lists the commands."));
    return Command{words.first().toLower(), words.mid(1)};
}

QString Command::toString() const
{
    static const QRegularExpression needsQuotes(uR"(^$|^["']|\s)"_s);
    QStringList words{verb};
    for (const QString &word : arguments) {
        const QChar quote = word.contains(u'"') ? u'\'' : u'"';
        words << (word.contains(needsQuotes) ? quote + word + quote : word);
    }
    return words.join(u' ');
}

} // namespace binnacle
