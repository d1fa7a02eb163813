#include "core/flight/reading/available_quantities.h"

#include "core/device/api/partial_records.h"

namespace binnacle {

AvailableQuantities::AvailableQuantities(Session &session)
    : QObject(&session)
    , m_schema(session.schema())
{
    renew(session);
}

const AvailableQuantities &AvailableQuantities::of(Session &session)
{
    auto *known = session.findChild<AvailableQuantities *>({}, Qt::FindDirectChildrenOnly);
    if (!known)
        return *new AvailableQuantities(session);
    if (&session.schema().lastState() != &known->m_schema.lastState()
        && (!session.isLive() || session.now() - known->m_renewalTime >= 1s))
        known->renew(session);
    return *known;
}

void AvailableQuantities::renew(const Session &session)
{
    m_schema = session.schema();
    m_inputs = formulaInputsOf(m_schema.lastState());
    m_renewalTime = session.now();
    ++m_revision;
}

const FlightTracker &AvailableQuantities::tracker() const
{
    return dynamic_cast<const FlightTracker &>(m_schema.lastState());
}

std::optional<SeriesKey> AvailableQuantities::sourceOf(const std::string &name, const Origin &vehicle) const
{
    const DerivedTopic &quantities = m_schema.derivedTopic();
    const DerivedField *field = quantities.find(quantities.name, name);
    return field ? field->sourceAmong(m_inputs, vehicle.label()) : std::nullopt;
}

} // namespace binnacle
