#pragma once

#include "core/base/result.h"
#include "core/series/field_reference.h"

#include <QStringList>

namespace binnacle {

/// Reads a name like "BAT.Volt", "IMU[1].AccZ" or "vehicle_attitude.q[0]".
Result<SeriesKey> parseSeriesName(const QString &name);
/// Tells a lone name from an expression. The instance of a lone name may have any characters.
bool isSeriesName(const QString &text);

/// Reads what a user has typed. The result names no device.
Result<FieldReference> parseFieldOrExpression(const QString &text);

struct ExpressionError : Error {
    /// This is the place in the text at which the mistake begins.
    qsizetype position = 0;
};

/// Holds arithmetic over series that is known to be well formed. `ExpressionEvaluator` works it out.
class Expression {
public:
    static constexpr qsizetype lengthLimit = 2000;

    struct Input {
        /// The name is as it was typed.
        QString name;
        SeriesKey key;
        qsizetype position = 0;
    };

    static tl::expected<Expression, ExpressionError> parse(const QString &text);
    static QStringList functionNames();

    [[nodiscard]] const QString &text() const { return m_text; }
    /// The inputs are in the order of the text, and there is at least one. The first sets the times of the result.
    [[nodiscard]] const std::vector<Input> &inputs() const { return m_inputs; }

private:
    QString m_text;
    std::vector<Input> m_inputs;
};

} // namespace binnacle
