#pragma once

#include "core/series/sample_filter.h"

#include <QStringList>

#include <muParser.h>

#include <deque>

namespace binnacle {

/// Sets muparser up for our names and functions. It throws what muparser throws, so only `Expression::parse()` may
/// give it text that has not been checked.
class ExpressionParser {
public:
    explicit ExpressionParser(const QString &text);
    Q_DISABLE_COPY_MOVE(ExpressionParser)

    [[nodiscard]] QStringList variableNames() const;
    [[nodiscard]] QStringList functionNames() const;
    [[nodiscard]] double &variable(const QString &name) { return m_variables.at(name.toStdString()); }

    /// Gives each call of a function that remembers a memory of its own. Call this before `evaluate()`.
    void separateCalls();
    /// Returns NaN where there is no finite value.
    [[nodiscard]] double evaluate(double timeS);
    /// Makes the functions begin anew, except that an integral keeps its sum.
    void noteGap();
    /// Call this before `evaluate()` if other arithmetic may have met a value that is not finite.
    static void clearMistakes();

private:
    struct Call {
        ExpressionParser *parser = nullptr;
        SampleFilter filter;
    };

    void defineFilter(const QString &name, SampleFilter::Kind kind);
    static double call(void *place, double input, double parameter);

    QString m_text;
    mu::Parser m_parser;
    std::map<std::string, double> m_variables;
    /// muparser holds their addresses, which a deque does not change.
    std::deque<Call> m_calls;
    double m_timeS = 0;
    bool m_hasUnknownPart = false;
};

} // namespace binnacle
