#include "core/flight/reading/quantity_reader.h"

#include "core/flight/quantities.h"
#include "core/flight/reading/available_quantities.h"

namespace binnacle {

QuantityReader::QuantityReader(const Origin &vehicle, std::initializer_list<Quantity> quantities)
    : m_vehicle(vehicle)
{
    for (const Quantity quantity : quantities)
        m_entries.try_emplace(quantityKey(quantity).field);
}

QuantityReader::QuantityReader(const Origin &vehicle, const std::string &name)
    : m_vehicle(vehicle)
{
    m_entries.try_emplace(name);
}

bool QuantityReader::update(Session &session)
{
    const AvailableQuantities &available = AvailableQuantities::of(session);
    const bool mayHaveNewSources = std::exchange(m_availableRevision, available.revision()) != available.revision();
    bool isReplaced = false;
    for (auto &[name, entry] : m_entries) {
        if (const auto source = mayHaveNewSources ? available.sourceOf(name, m_vehicle) : std::nullopt;
            source && source != entry.source) {
            entry = {source, session.series(*source)};
            isReplaced = true;
        }
        if (entry.series && std::exchange(entry.revision, entry.series->revision()) != entry.series->revision())
            isReplaced = true;
    }
    return std::exchange(m_wasLoading, isLoading()) != isLoading() || isReplaced;
}

bool QuantityReader::isLoading() const
{
    return std::ranges::any_of(
        m_entries, [](const auto &named) { return named.second.series && named.second.series->isLoading(); });
}

const Series &QuantityReader::series(Quantity quantity) const
{
    return series(quantityKey(quantity).field);
}

const Series &QuantityReader::series(const std::string &name) const
{
    static const Series none;
    const auto found = m_entries.find(name);
    return found != m_entries.end() && found->second.series && !isLoading() ? *found->second.series : none;
}

} // namespace binnacle
