#include "core/series/expression_parser.h"

#include "core/base/text.h"
#include "core/series/field_unit.h"

#include <QRegularExpression>

#include <cfenv>
#include <cmath>
#include <numeric>

namespace binnacle {

namespace {

/// Only the processor's flags show a part such as 1/0 that a comparison has swallowed.
constexpr int mistakeFlags = FE_INVALID | FE_DIVBYZERO;

const QMap<QString, SampleFilter::Kind> &filterKinds()
{
    using enum SampleFilter::Kind;
    static const QMap<QString, SampleFilter::Kind> kinds{{u"derivative"_s, Derivative},
                                                         {u"integral"_s, Integral},
                                                         {u"lowpass"_s, LowPass},
                                                         {u"moving_average"_s, MovingAverage},
                                                         {u"unwrap"_s, Unwrap}};
    return kinds;
}

double vectorLength(const double *parts, int count)
{
    return std::sqrt(std::inner_product(parts, parts + count, parts, 0.0));
}

void definePlainFunctions(mu::Parser &parser)
{
    parser.DefineConst("pi", std::numbers::pi);
    parser.DefineFun("length", vectorLength);
    parser.DefineFun(
        "degrees", +[](double radians) { return radians * degreesPerRadian; });
    parser.DefineFun(
        "radians", +[](double degrees) { return degrees / degreesPerRadian; });
    parser.DefineFun(
        "floor", +[](double value) { return std::floor(value); });
    parser.DefineFun(
        "ceil", +[](double value) { return std::ceil(value); });
    parser.DefineFun(
        "round", +[](double value) { return std::round(value); });
    parser.DefineFun(
        "pow", +[](double base, double exponent) { return std::pow(base, exponent); });
    parser.DefineFun(
        "mod", +[](double value, double divisor) { return std::fmod(value, divisor); });
}

} // namespace

ExpressionParser::ExpressionParser(const QString &text)
    : m_text(text)
{
    m_parser.DefineNameChars("0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.[]");
    m_parser.SetVarFactory(
        [](const char *name, void *self) { return &static_cast<ExpressionParser *>(self)->m_variables[name]; }, this);
    definePlainFunctions(m_parser);
    for (const auto &[name, kind] : filterKinds().asKeyValueRange())
        defineFilter(name, kind);
    m_parser.SetExpr(text.toStdString());
    // muparser reads the text only when it first evaluates it.
    m_parser.Eval();
    if (m_parser.GetNumResults() > 1)
        throw mu::ParserError(mu::ecUNEXPECTED_ARG, int(text.lastIndexOf(u',')), ",");
}

void ExpressionParser::defineFilter(const QString &name, SampleFilter::Kind kind)
{
    constexpr auto callWithoutParameter = [](void *place, double input) { return call(place, input, 0); };
    Call &added = m_calls.emplace_back(Call{this, SampleFilter(kind)});
    if (added.filter.takesParameter())
        m_parser.DefineFunUserData(name.toStdString(), call, &added, false);
    else
        m_parser.DefineFunUserData(name.toStdString(), +callWithoutParameter, &added, false);
}

double ExpressionParser::call(void *place, double input, double parameter)
{
    auto &[parser, filter] = *static_cast<Call *>(place);
    const double output = filter.add(parser->m_timeS, input, parameter);
    // A comparison would turn the NaN into a "false".
    parser->m_hasUnknownPart = parser->m_hasUnknownPart || std::isnan(output);
    return output;
}

QStringList ExpressionParser::variableNames() const
{
    QStringList names;
    for (const auto &[name, value] : m_variables)
        names << toQString(name);
    return names;
}

QStringList ExpressionParser::functionNames() const
{
    QStringList names;
    for (const auto &[name, function] : m_parser.GetFunDef())
        names << toQString(name);
    return names;
}

void ExpressionParser::separateCalls()
{
    static const QRegularExpression filterName(uR"(\b(%1)(?=\())"_s.arg(filterKinds().keys().join(u'|')));
    QString separated;
    qsizetype copiedUpTo = 0;
    for (const QRegularExpressionMatch &found : filterName.globalMatch(m_text)) {
        const QString ownName = found.captured() + QString::number(m_calls.size());
        defineFilter(ownName, filterKinds()[found.captured()]);
        separated += m_text.sliced(copiedUpTo, found.capturedStart() - copiedUpTo) + ownName;
        copiedUpTo = found.capturedEnd();
    }
    m_parser.SetExpr((separated + m_text.sliced(copiedUpTo)).toStdString());
}

double ExpressionParser::evaluate(double timeS)
{
    m_timeS = timeS;
    m_hasUnknownPart = false;
    const double value = m_parser.Eval();
    if (std::fetestexcept(mistakeFlags) == 0 && std::isfinite(value) && !m_hasUnknownPart)
        return value;
    clearMistakes();
    return std::nan("");
}

void ExpressionParser::clearMistakes()
{
    if (std::fetestexcept(mistakeFlags) != 0)
        std::feclearexcept(mistakeFlags);
}

void ExpressionParser::noteGap()
{
    for (Call &each : m_calls)
        each.filter.noteGap();
}

} // namespace binnacle
