#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextStream>

namespace binnacle {

QString printable(const QString &text)
{
    QString shown = text;
    for (QChar &character : shown) {
        if (character.isSpace())
            character = u' ';
        else if (character.category() == QChar::Other_Control || character.category() == QChar::Other_Format)
            character = QChar::ReplacementCharacter;
    }
    return shown;
}

std::string bytesAsCharacters(std::string_view bytes)
{
    return QString::fromLatin1(bytes.data(), qsizetype(bytes.size())).toStdString();
}

std::string decodeRobotText(std::string_view bytes)
{
    return QByteArrayView(bytes).isValidUtf8() ? std::string(bytes) : bytesAsCharacters(bytes);
}

QString decodeTextFile(ByteView bytes)
{
    QString text = QTextStream(toByteArray(bytes)).readAll();
    // Files that were joined have a byte order mark in the middle, and DOS editors end a file with Ctrl+Z.
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').remove(QChar::ByteOrderMark).remove(u'\x1A');
}

Result<int> parseInteger(const QString &text, const QString &what, int lowest, int highest)
{
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < lowest || value > highest) {
        return misuse(Text::tr("%1 must be a whole number from %2 to %3, not \"%4\"")
                          .arg(what, QString::number(lowest), QString::number(highest), text));
    }
    return value;
}

Result<double> parseNumber(const QString &text, const QString &what, double lowest, double highest)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= lowest && value <= highest)
        return value;
    return misuse(Text::tr("%1 must be a number from %2 to %3, not \"%4\"")
                      .arg(what, QString::number(lowest, 'g', 12), QString::number(highest, 'g', 12), text));
}

Result<std::vector<double>> parseNumbers(const QStringList &words, const QString &what, double lowest, double highest)
{
    std::vector<double> numbers;
    for (const QString &word : words) {
        const Result<double> number = parseNumber(word, what, lowest, highest);
        if (!number)
            return errorOf(number);
        numbers.push_back(*number);
    }
    return numbers;
}

Result<int> parseChoice(const QString &text, const QString &what, const QStringList &choices)
{
    const qsizetype place = choices.indexOf(
        QRegularExpression(QRegularExpression::escape(text.trimmed()), QRegularExpression::CaseInsensitiveOption));
    if (place < 0)
        return misuse(Text::tr("%1 must be one of %2, not \"%3\"").arg(what, choices.join(u", "_s), text));
    return int(place);
}

Result<Bytes> parseHex(const QString &text)
{
    static const QRegularExpression separators(u"0[xX]|[\\s,:]"_s);
    static const QRegularExpression notHex(u"[^0-9a-fA-F]"_s);
    Bytes bytes;
    const QStringList groups = text.split(separators, Qt::SkipEmptyParts);
    for (const QString &group : groups) {
        if (group.size() % 2 != 0 || group.contains(notHex))
            return misuse(Text::tr("\"%1\" is not hex: write two digits for each byte, as in 80 8E 00").arg(group));
        append(bytes, viewOf(QByteArray::fromHex(group.toLatin1())));
    }
    return bytes;
}

QString toHex(ByteView bytes)
{
    return QString::fromLatin1(toByteArray(bytes).toHex(' ').toUpper());
}

QString formatClock(Duration duration, bool withMilliseconds)
{
    const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::milliseconds>(std::max(duration, Duration{})));
    const auto padded = [](qint64 value, int digits) { return QString::number(value).rightJustified(digits, u'0'); };
    QString text = padded(clock.minutes().count(), 2) + u':' + padded(clock.seconds().count(), 2);
    if (clock.hours() > 0h)
        text.prepend(QString::number(clock.hours().count()) + u':');
    if (withMilliseconds)
        text += u'.' + padded(clock.subseconds().count(), 3);
    return text;
}

Result<Duration> parseClock(const QString &text)
{
    static const QRegularExpression form(uR"(^(?:(?:(\d{1,4}):)?(\d{1,6}):)?(\d{1,8}(?:[.,]\d*)?|[.,]\d+)$)"_s);
    const QRegularExpressionMatch parts = form.match(text.trimmed());
    if (!parts.hasMatch())
        return misuse(
            Text::tr("\"%1\" is not a time. Write seconds, or minutes and seconds, as in 90.5 or 1:30.").arg(text));
    return parts.captured(1).toInt() * 1h + parts.captured(2).toInt() * 1min
        + fromSeconds(parts.captured(3).replace(u',', u'.').toDouble());
}

QString formatAge(Duration age)
{
    const double seconds = toSeconds(std::max(age, Duration{}));
    if (age < 2min)
        return Text::tr("%1 s").arg(QLocale().toString(seconds, 'f', age < 10s ? 1 : 0));
    if (age < 2h)
        return Text::tr("%1 min").arg(int(seconds / 60));
    return Text::tr("%1 h").arg(int(seconds / 3600));
}

} // namespace binnacle
