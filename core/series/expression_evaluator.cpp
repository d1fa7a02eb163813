#include "core/series/expression_evaluator.h"

#include "core/series/expression_parser.h"
#include "core/series/field_unit.h"
#include "core/series/silence.h"

#include <cmath>

namespace binnacle {

ExpressionEvaluator::ExpressionEvaluator(const Expression &expression, const std::vector<Input> &inputs)
    : m_parser(std::make_unique<ExpressionParser>(expression.text()))
{
    m_parser->separateCalls();
    for (std::size_t i = 0; i < inputs.size(); ++i)
        m_cursors.push_back({inputs[i], &m_parser->variable(expression.inputs()[i].name), Scale(inputs[i].scale)});
}

ExpressionEvaluator::~ExpressionEvaluator() = default;

bool ExpressionEvaluator::extend(Series &result, std::size_t limit)
{
    // Appending may raise the processor's flags that the parser reads, so it is kept apart from evaluating.
    constexpr std::size_t batchSize = 1024;
    const Cursor &pace = m_cursors.front();
    for (; limit > 0 && pace.count < pace.input.series->size(); limit -= std::min(limit, batchSize)) {
        for (const Sample &sample : evaluateNext(std::min(limit, batchSize)))
            result.append(sample);
    }
    return pace.count == pace.input.series->size();
}

std::vector<Sample> ExpressionEvaluator::evaluateNext(std::size_t limit)
{
    Cursor &pace = m_cursors.front();
    const Series &first = *pace.input.series;
    std::vector<Sample> samples;
    samples.reserve(limit);
    ExpressionParser::clearMistakes();
    for (; limit > 0 && pace.count < first.size(); --limit) {
        const Timestamp time = first[pace.count++].time;
        bool hasBegun = true;
        bool isValid = true;
        for (Cursor &cursor : m_cursors) {
            const Series &series = *cursor.input.series;
            while (&cursor != &pace && cursor.count < series.size() && series[cursor.count].time <= time)
                ++cursor.count;
            hasBegun = hasBegun && cursor.count > 0;
            const double raw = hasBegun ? series[cursor.count - 1].value : 0;
            *cursor.variable = cursor.scale.of(raw);
            isValid = isValid && std::isfinite(raw);
        }
        if (!isValid || (pace.count > 1 && fellSilent(first, first[pace.count - 2].time, time))) {
            m_parser->noteGap();
            ExpressionParser::clearMistakes();
        }
        if (hasBegun)
            samples.push_back({time, isValid ? m_parser->evaluate(toSeconds(time - first[0].time)) : std::nan("")});
    }
    return samples;
}

} // namespace binnacle
