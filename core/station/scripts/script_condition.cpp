#include "core/station/scripts/script_condition.h"

#include "core/models/bound_field.h"

namespace binnacle {

ScriptCondition::ScriptCondition(LiveSession &device, Expression expression)
    : m_device(&device)
    , m_expression(std::move(expression))
{
    subscribe();
}

void ScriptCondition::subscribe()
{
    const FieldReference field{.key = m_expression.inputs().front().key, .expression = m_expression.text()};
    m_values = BoundField::of(*m_device, fieldIn(*m_device, field)).series;
}

QString ScriptCondition::unknownName() const
{
    const std::vector<Record> sent = m_device ? m_device->schema().topics() : std::vector<Record>();
    for (const Expression::Input &input : m_expression.inputs()) {
        if (std::ranges::count(sent, input.key.topic, &Record::topic) > 0 && !hasField(*m_device, input.key))
            return input.name;
    }
    return {};
}

void ScriptCondition::begin()
{
    if (m_device)
        m_begunAt = m_device->now();
}

bool ScriptCondition::hasBeenTrue()
{
    // Which robot or instance a name means is known only once it has been heard.
    if (m_device && m_values->isEmpty())
        subscribe();
    const std::size_t first = std::max<std::size_t>(m_values->countUpTo(m_begunAt), 1) - 1;
    const Series::Extent since = m_values->extent(first, m_values->size());
    return !since.isEmpty() && (since.lowest != 0 || since.highest != 0);
}

bool ScriptCondition::hasValueWithin(Duration age) const
{
    return m_device && !m_values->extent(m_values->countUpTo(m_device->now() - age), m_values->size()).isEmpty();
}

} // namespace binnacle
