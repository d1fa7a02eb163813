#include "core/series/expression.h"

#include "core/base/text.h"
#include "core/series/expression_parser.h"

#include <QRegularExpression>

namespace binnacle {

namespace {

tl::unexpected<ExpressionError> mistakeAt(qsizetype position, const QString &message)
{
    return tl::unexpected(ExpressionError{{message, Error::Cause::WrongUsage}, position});
}

QString messageOf(const mu::ParserError &error)
{
    const QString token = printable(toQString(error.GetToken())).trimmed();
    switch (error.GetCode()) {
    case mu::ecMISSING_PARENS: return Text::tr("A closing bracket is missing");
    case mu::ecMISSING_ELSE_CLAUSE:
    case mu::ecUNEXPECTED_EOF: return Text::tr("The expression is not complete");
    case mu::ecTOO_MANY_PARAMS: return Text::tr("%1 is given too many arguments").arg(token);
    case mu::ecTOO_FEW_PARAMS: return Text::tr("%1 is given too few arguments").arg(token);
    case mu::ecUNEXPECTED_ARG: return Text::tr("A comma separates only a function's arguments. Write 1.5 for 1,5");
    default:
        if (token == u"or" || token == u"and")
            return Text::tr("Write || for \"or\", and && for \"and\"");
        return token.isEmpty() ? Text::tr("The expression is not complete")
                               : Text::tr("\"%1\" is not expected here").arg(token);
    }
}

/// Finds the mistakes that muparser would accept, or would report in a way that misleads.
tl::expected<void, ExpressionError> checkText(const QString &text)
{
    static const QRegularExpression foreignCharacter(uR"([^ -~\t\n]|")"_s);
    static const QRegularExpression assignment(u"(?<![=<>!])=(?!=)"_s);
    static const QRegularExpression call(uR"(\b([A-Za-z_]\w*)\()"_s);
    if (text.size() > Expression::lengthLimit)
        return mistakeAt(0, Text::tr("An expression may have %1 characters").arg(Expression::lengthLimit));
    if (const QRegularExpressionMatch found = foreignCharacter.match(text); found.hasMatch())
        return mistakeAt(found.capturedStart(),
                         Text::tr("\"%1\" is not expected here").arg(printable(found.captured())));
    if (const qsizetype place = text.indexOf(assignment); place >= 0)
        return mistakeAt(place, Text::tr("Write == to compare"));
    const QStringList functions = Expression::functionNames();
    for (const QRegularExpressionMatch &found : call.globalMatch(text)) {
        if (!functions.contains(found.captured(1)))
            return mistakeAt(found.capturedStart(), Text::tr("There is no function %1").arg(found.captured(1)));
    }
    return {};
}

} // namespace

Result<SeriesKey> parseSeriesName(const QString &name)
{
    static const QRegularExpression form(uR"(^([^.[\s]+)(?:\[([^\]]+)\])?\.(\S+?)(?:\[(\d{1,5})\])?$)"_s);
    const QRegularExpressionMatch parts = form.match(name.trimmed());
    if (!parts.hasMatch())
        return misuse(
            Text::tr("\"%1\" is not a name like TOPIC.field, TOPIC[instance].field or TOPIC.field[element]").arg(name));
    return SeriesKey{.topic = parts.captured(1).toStdString(),
                     .field = parts.captured(3).toStdString(),
                     .instance = parts.captured(2).toStdString(),
                     .element = parts.hasCaptured(4) ? parts.captured(4).toInt() : -1};
}

bool isSeriesName(const QString &text)
{
    static const QRegularExpression form(uR"(^\s*[A-Za-z_]\w*(\[[^\]]+\])?\.[\w.[\]]+\s*$)"_s);
    return form.match(text).hasMatch();
}

tl::expected<Expression, ExpressionError> Expression::parse(const QString &text)
{
    if (const auto checked = checkText(text); !checked)
        return tl::unexpected(checked.error());
    Expression expression;
    expression.m_text = text;
    try {
        ExpressionParser parser(text);
        for (const QString &name : parser.variableNames()) {
            const QRegularExpression whole(uR"((?<![\w.\]]))"_s + QRegularExpression::escape(name)
                                           + uR"((?![\w.[]))"_s);
            const qsizetype position = std::max<qsizetype>(text.indexOf(whole), 0);
            const Result<SeriesKey> key = parseSeriesName(name);
            if (!key)
                return mistakeAt(position, key.error().message);
            expression.m_inputs.push_back({name, *key, position});
        }
    } catch (const mu::ParserError &error) {
        return mistakeAt(std::clamp<qsizetype>(error.GetPos(), 0, text.size()), messageOf(error));
    }
    if (expression.m_inputs.empty())
        return mistakeAt(0, Text::tr("Name at least one field, such as flight.roll or BAT.Volt"));
    std::ranges::sort(expression.m_inputs, {}, &Input::position);
    return expression;
}

Result<FieldReference> parseFieldOrExpression(const QString &text)
{
    if (isSeriesName(text))
        return parseSeriesName(text).map([](const SeriesKey &key) { return FieldReference{.key = key}; });
    const auto expression = Expression::parse(text.trimmed());
    if (!expression)
        return misuse(expression.error().message);
    return FieldReference{.key = expression->inputs().front().key, .expression = expression->text()};
}

QStringList Expression::functionNames()
{
    static const QStringList names = ExpressionParser(u"0"_s).functionNames();
    return names;
}

} // namespace binnacle
