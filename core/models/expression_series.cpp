#include "core/models/expression_series.h"

namespace binnacle {

std::shared_ptr<const Series> ExpressionSeries::of(Session &session, const Expression &expression, const Inputs &inputs)
{
    using Input = ExpressionEvaluator::Input;
    for (const auto *known : session.findChildren<ExpressionSeries *>(Qt::FindDirectChildrenOnly)) {
        if (!known->m_result.expired() && known->m_expression.text() == expression.text()
            && std::ranges::equal(known->m_inputs, inputs, {}, &Input::series, &Input::series))
            return known->m_result.lock();
    }
    auto result = std::make_shared<Series>();
    result->beginLoading();
    (new ExpressionSeries(session, expression, inputs))->m_result = result;
    return result;
}

ExpressionSeries::ExpressionSeries(Session &session, Expression expression, Inputs inputs)
    : QObject(&session)
    , m_session(session)
    , m_expression(std::move(expression))
    , m_inputs(std::move(inputs))
{
    m_sliceTimer.setSingleShot(true);
    connect(&m_sliceTimer, &QTimer::timeout, this, &ExpressionSeries::update);
    connect(&session, &Session::updated, this, &ExpressionSeries::update);
    m_sliceTimer.start();
}

void ExpressionSeries::update()
{
    constexpr std::size_t sliceSize = 100'000;
    const std::shared_ptr<Series> result = m_result.lock();
    if (!result) {
        deleteLater();
        return;
    }
    std::vector<std::uint64_t> revisions;
    for (const ExpressionEvaluator::Input &input : m_inputs) {
        if (input.series->isLoading())
            return;
        revisions.push_back(input.series->revision());
    }
    if (std::exchange(m_revisions, revisions) != revisions) {
        m_evaluator.emplace(m_expression, m_inputs);
        m_history = Series();
        result->beginLoading();
    }
    if (!m_evaluator->extend(result->isLoading() ? m_history : *result, sliceSize)) {
        m_sliceTimer.start();
    } else if (result->isLoading()) {
        result->finishLoading(std::exchange(m_history, Series()));
        QMetaObject::invokeMethod(&m_session, &Session::updated, Qt::QueuedConnection);
    }
}

} // namespace binnacle
