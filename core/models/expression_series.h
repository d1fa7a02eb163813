#pragma once

#include "core/device/api/session.h"
#include "core/series/expression_evaluator.h"

#include <QTimer>

namespace binnacle {

/// Keeps the result of an expression up to date with a session's series. It works a slice at a time, so that the window
/// stays responsive, and the session emits `updated()` when a result has become whole.
class ExpressionSeries final : public QObject {
    Q_OBJECT

public:
    using Inputs = std::vector<ExpressionEvaluator::Input>;

    /// All who ask for the same share one result, which lasts until the last of them lets go.
    static std::shared_ptr<const Series> of(Session &session, const Expression &expression, const Inputs &inputs);

private:
    ExpressionSeries(Session &session, Expression expression, Inputs inputs);

    void update();

    Session &m_session;
    Expression m_expression;
    Inputs m_inputs;
    std::vector<std::uint64_t> m_revisions;
    std::optional<ExpressionEvaluator> m_evaluator;
    /// The samples gather here while the result is loading.
    Series m_history;
    std::weak_ptr<Series> m_result;
    QTimer m_sliceTimer;
};

} // namespace binnacle
