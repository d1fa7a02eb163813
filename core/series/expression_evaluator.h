#pragma once

#include "core/series/expression.h"
#include "core/series/scale.h"
#include "core/series/series.h"

namespace binnacle {

class ExpressionParser;

/// Works an expression out at each sample of its first input, with the latest value of the others. It can go on as they
/// grow.
class ExpressionEvaluator {
public:
    struct Input {
        std::shared_ptr<const Series> series;
        /// A sample times the scale is in the field's base unit.
        double scale = 1;
    };

    /// The inputs are in the order of the expression's.
    ExpressionEvaluator(const Expression &expression, const std::vector<Input> &inputs);
    ~ExpressionEvaluator();

    /// Takes up to `limit` further samples, and returns whether that was all of them. A sample from before another
    /// input has begun gives nothing, and one with an invalid input gives a gap.
    bool extend(Series &result, std::size_t limit = std::numeric_limits<std::size_t>::max());

private:
    struct Cursor {
        Input input;
        double *variable = nullptr;
        Scale scale;
        std::size_t count = 0;
    };

    std::vector<Sample> evaluateNext(std::size_t limit);

    std::unique_ptr<ExpressionParser> m_parser;
    std::vector<Cursor> m_cursors;
};

} // namespace binnacle
