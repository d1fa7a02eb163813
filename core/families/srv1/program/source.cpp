#include "core/families/srv1/program/source.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace binnacle::srv1 {

namespace {

constexpr char unsendable = 0x7F;

/// Returns one byte for each character, so that offsets hold. The signs that word processors substitute become plain
/// again.
std::string toPlainAscii(const QString &text)
{
    static const QString fancy = u"“”„‘’−–—\uFEFF\u200B\x1A\f"_s;
    constexpr std::string_view plain = "\"\"\"''---    ";
    std::string ascii;
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        if (const qsizetype place = fancy.indexOf(character); place >= 0)
            ascii += plain[place];
        else if (code == '\n' || code == '\t' || (code >= ' ' && code < unsendable))
            ascii += char(code);
        else
            ascii += character.isSpace() ? ' ' : unsendable;
    }
    return ascii;
}

/// In a comment, a letter that the robot lacks does no harm.
std::string withCommentsMended(std::string ascii, Language language)
{
    for (const Token &token : tokenize(ascii, language)) {
        if (token.kind == Token::Kind::Comment)
            std::replace(&ascii[token.offset], &ascii[token.offset + token.length], unsendable, '?');
    }
    return ascii;
}

std::optional<Problem> findUnsendable(const std::string &ascii, const QString &text)
{
    const std::size_t offset = ascii.find(unsendable);
    if (offset == std::string::npos)
        return std::nullopt;
    return Problem{
        Problem::Kind::Error, int(text.first(qsizetype(offset)).count(u'\n')) + 1, int(offset), 1,
        Text::tr("\"%1\" cannot be sent: the robot takes ASCII only").arg(printable(text.mid(qsizetype(offset), 1)))};
}

Result<std::string> unlessUnsendable(const std::string &ascii, const QString &text)
{
    if (const std::optional<Problem> problem = findUnsendable(ascii, text))
        return fail(Text::tr("Line %1: %2").arg(problem->line).arg(problem->message));
    return ascii;
}

std::string inCapitals(std::string ascii)
{
    for (const Token &token : tokenize(ascii, Language::Basic)) {
        const bool isWord = token.kind == Token::Kind::Name || token.kind == Token::Kind::Keyword;
        const int length = token.kind == Token::Kind::Comment ? int(std::size("COMMENT")) - 1 : token.length;
        if (isWord || token.kind == Token::Kind::Comment)
            ascii.replace(token.offset, length, QByteArray(&ascii[token.offset], length).toUpper().toStdString());
    }
    std::ranges::replace(ascii, '\t', ' ');
    return ascii;
}

} // namespace

const QStringList &languageNames()
{
    static const QStringList names{u"basic"_s, u"c"_s};
    return names;
}

Result<std::optional<Language>> languageIn(const Options &options)
{
    return options.choice(u"language"_s, -1, languageNames()).map([](int place) {
        return place < 0 ? std::nullopt : std::optional(Language(place));
    });
}

Language guessLanguage(const QString &fileName, const QString &text)
{
    static const QRegularExpression signOfC(uR"(^[^"\n]*(\bmain\s*\(|\{\s*$))"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::MultilineOption);
    if (fileName.endsWith(u".bas"_s, Qt::CaseInsensitive))
        return Language::Basic;
    return fileName.endsWith(u".c"_s, Qt::CaseInsensitive) || text.contains(signOfC) ? Language::C : Language::Basic;
}

std::size_t capacityBytes(Model model)
{
    return (model == Model::Blackfin ? blackfinFlashBytes : arm7FlashBytes) - 1;
}

std::vector<Problem> findProblems(const QString &text, Language language)
{
    const std::string ascii = withCommentsMended(toPlainAscii(text), language);
    if (const std::optional<Problem> problem = findUnsendable(ascii, text))
        return {*problem};
    return compile(ascii, language).problems;
}

Result<std::string> toRobotProgram(const QString &text, Language language)
{
    const bool isBasic = language == Language::Basic;
    return unlessUnsendable(withCommentsMended(toPlainAscii(text), language), text)
        .map([isBasic](const std::string &ascii) {
            std::string stored;
            std::size_t lengthWithoutBlankLines = 0;
            for (const QByteArray &line : QByteArray::fromStdString(isBasic ? inCapitals(ascii) : ascii).split('\n')) {
                const std::string_view whole = asText(viewOf(line));
                const std::string_view kept =
                    isBasic ? asText(viewOf(line)).substr(std::min(whole.find_first_not_of(' '), whole.size())) : whole;
                stored += kept.substr(0, kept.find_last_not_of(" \t") + 1);
                stored += isBasic ? "\r\n" : "\n";
                if (!line.trimmed().isEmpty())
                    lengthWithoutBlankLines = stored.size();
            }
            return stored.substr(0, lengthWithoutBlankLines);
        });
}

Result<std::string> toRobotText(const QString &text)
{
    return unlessUnsendable(toPlainAscii(text), text);
}

} // namespace binnacle::srv1
