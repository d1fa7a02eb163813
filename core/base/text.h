#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/base/time.h"

#include <QCoreApplication>
#include <QString>
#include <utility>

namespace binnacle {

using namespace Qt::StringLiterals;

/// Gives code outside a QObject its `Text::tr()`.
class Text {
    Q_DECLARE_TR_FUNCTIONS(binnacle::Text)

public:
    /// Marks a text for translation, as QT_TR_NOOP does. `tr()` translates it later.
    static constexpr const char *trNoop(const char *text) { return text; }
};

/// Returns a count as `tr()` takes it to choose a plural form. The text itself gives the number by `arg()`, since it
/// may be larger.
constexpr int pluralCount(std::integral auto count)
{
    return std::in_range<int>(count) ? int(count) : std::numeric_limits<int>::max();
}

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// Replaces control characters, so that a robot's text cannot steer a terminal or break a line.
QString printable(const QString &text);

/// Gives each byte the character of the same number, so that binary data survives as text. The result is UTF-8.
std::string bytesAsCharacters(std::string_view bytes);
/// Returns a robot's text as UTF-8. Bytes that are not UTF-8 may be binary data, and are kept as by
/// `bytesAsCharacters()`.
std::string decodeRobotText(std::string_view bytes);

/// Reads UTF-8, or what a byte order mark names. A stray byte becomes U+FFFD, and every line then ends in "\n".
QString decodeTextFile(ByteView bytes);

/// These never follow the locale. `what` names the value in the error.
Result<int> parseInteger(const QString &text, const QString &what, int lowest, int highest);
Result<double> parseNumber(const QString &text, const QString &what, double lowest, double highest);
Result<std::vector<double>> parseNumbers(const QStringList &words, const QString &what, double lowest, double highest);
/// Returns the place of `text` among `choices`, ignoring case.
Result<int> parseChoice(const QString &text, const QString &what, const QStringList &choices);
/// Pairs of hex digits, with or without spaces, commas, colons and 0x.
Result<Bytes> parseHex(const QString &text);

/// Writes upper-case digits, with a space between bytes.
QString toHex(ByteView bytes);

/// Returns text like "02:14", "1:02:14", or with `withMilliseconds` "02:14.250".
QString formatClock(Duration duration, bool withMilliseconds = false);
/// Reads "90.5", "1:30" or "1:02:14.250". A decimal comma works too.
Result<Duration> parseClock(const QString &text);
/// Returns text like "0.4 s", "12 s", "5 min", "2 h".
QString formatAge(Duration age);

} // namespace binnacle
