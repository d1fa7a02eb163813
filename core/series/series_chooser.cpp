#include "core/series/series_chooser.h"

#include "core/series/derived_field.h"

#include <cmath>

namespace binnacle {

SeriesChooser::SeriesChooser(std::vector<Formula> formulas, std::string origin, std::string instance,
                             std::string usualOrigin)
    : m_formulas(std::move(formulas))
    , m_origin(std::move(origin))
    , m_instance(std::move(instance))
    , m_usualOrigin(std::move(usualOrigin))
{
}

bool SeriesChooser::wants(std::string_view topic) const
{
    return std::ranges::find(m_formulas, topic, &Formula::topic) != m_formulas.end();
}

bool SeriesChooser::needs(std::string_view topic) const
{
    const auto end = m_best ? m_formulas.begin() + std::ptrdiff_t(m_best->formula) + 1 : m_formulas.end();
    return std::ranges::find(m_formulas.begin(), end, topic, &Formula::topic) != end;
}

void SeriesChooser::dropBefore(Timestamp time)
{
    while (!m_samples.empty() && m_samples.front().time < time)
        m_samples.pop_front();
}

void SeriesChooser::addRecord(const Record &record)
{
    for (std::size_t i = 0; i < m_formulas.size(); ++i) {
        const Formula &formula = m_formulas[i];
        const bool isOwn = formula.scope != Formula::Scope::AnyOrigin;
        if (formula.topic != record.topic || (!m_instance.empty() && record.instance != m_instance)
            || (isOwn && !m_origin.empty() && record.origin.label() != m_origin))
            continue;
        const bool isOneInstance = formula.scope == Formula::Scope::OneInstance;
        const bool isChosen = m_best && m_best->formula == i && (!isOneInstance || m_best->instance == record.instance)
            && (!isOwn
                || std::ranges::equal(m_best->origin.tags, record.origin.tags, {}, &Origin::Tag::value,
                                      &Origin::Tag::value));
        if (isChosen && !m_samples.empty() && m_minimumSpacing > 0s
            && record.time - m_samples.back().time < *m_minimumSpacing)
            return;
        const std::optional<double> value = formula.evaluate(record);
        if (!value)
            continue;
        const bool isTaken =
            isChosen || consider({isOwn ? record.origin : Origin(), i, isOneInstance ? record.instance : ""});
        const bool continuesGap = std::isnan(*value) && !m_samples.empty() && std::isnan(m_samples.back().value);
        if (isTaken && (!m_minimumSpacing || !continuesGap))
            m_samples.push_back({record.time, *value});
        return;
    }
}

bool SeriesChooser::consider(const Choice &choice)
{
    bool isBetter = !m_best;
    if (m_best && choice.origin != m_best->origin) {
        m_hasOtherOrigin = true;
        isBetter = std::pair(choice.origin.label() != m_usualOrigin, choice.origin)
            < std::pair(m_best->origin.label() != m_usualOrigin, m_best->origin);
    } else if (m_best && choice.formula != m_best->formula) {
        isBetter = choice.formula < m_best->formula;
        m_hasOtherInstance = m_hasOtherInstance && !isBetter;
    } else if (m_best && choice.instance != m_best->instance) {
        m_hasOtherInstance = true;
        isBetter = isEarlierInstance(choice.instance, m_best->instance);
    }
    if (isBetter) {
        m_best = choice;
        m_samples.clear();
    }
    return isBetter;
}

} // namespace binnacle
