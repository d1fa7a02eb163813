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
    return firstFormulaOf(topic) < m_formulas.size();
}

std::size_t SeriesChooser::firstFormulaOf(std::string_view topic) const
{
    return std::size_t(std::ranges::find(m_formulas, topic, &Formula::topic) - m_formulas.begin());
}

bool SeriesChooser::needs(std::string_view topic) const
{
    const auto end = m_best ? m_formulas.begin() + std::ptrdiff_t(m_best->formula) + 1 : m_formulas.end();
    return std::ranges::find(m_formulas.begin(), end, topic, &Formula::topic) != end;
}

void SeriesChooser::continueWith(SeriesChooser later)
{
    if (later.m_best && (later.m_best == m_best || consider(*later.m_best))) {
        m_samples << later.m_samples;
        m_hasOtherInstance = m_hasOtherInstance || later.m_hasOtherInstance;
    }
    m_hasOtherOrigin = m_hasOtherOrigin || later.m_hasOtherOrigin;
}

void SeriesChooser::dropBefore(Timestamp time)
{
    while (!m_samples.empty() && m_samples.front().time < time)
        m_samples.pop_front();
}

inline bool SeriesChooser::isChosen(const Record &record, std::size_t formula) const
{
    if (!m_best || m_best->formula != formula)
        return false;
    const Formula::Scope scope = m_formulas[formula].scope;
    const auto &tags = m_best->origin.tags;
    return (scope == Formula::Scope::AnyOrigin
            || (tags[0].value == record.origin.tags[0].value && tags[1].value == record.origin.tags[1].value))
        && (scope != Formula::Scope::OneInstance
            || std::ranges::equal(m_best->instance, record.instance, std::equal_to()));
}

inline bool SeriesChooser::isTooSoon(Timestamp time) const
{
    return m_minimumSpacing > 0s && !m_samples.empty() && time - m_samples.constLast().time < *m_minimumSpacing;
}

Q_ALWAYS_INLINE void SeriesChooser::append(const Sample &sample)
{
    if (!m_minimumSpacing || !std::isnan(sample.value) || m_samples.empty() || !std::isnan(m_samples.constLast().value))
        m_samples.push_back(sample);
}

void SeriesChooser::addRecord(const Record &record, std::size_t firstFormula)
{
    if (!m_instance.empty() && record.instance != m_instance)
        return;
    // Nearly every record goes this short way.
    if (isChosen(record, firstFormula)) {
        if (isTooSoon(record.time))
            return;
        const Field *field = m_fieldPlace.index < record.fields.size() ? &record.fields[m_fieldPlace.index] : nullptr;
        if (field && !m_fieldPlace.name.empty() && field->name.data() == m_fieldPlace.name.data()
            && field->name.size() == m_fieldPlace.name.size()) {
            if (const std::optional<double> value = m_formulas[firstFormula].plain->numberOf(field->value)) {
                append({record.time, *value});
                return;
            }
        }
    }
    for (std::size_t i = firstFormula; i < m_formulas.size(); ++i) {
        if ((i == firstFormula || m_formulas[i].topic == record.topic) && tryFormula(record, i))
            return;
    }
}

bool SeriesChooser::tryFormula(const Record &record, std::size_t formula)
{
    const Formula &tried = m_formulas[formula];
    const bool isOwn = tried.scope != Formula::Scope::AnyOrigin;
    const bool wasChosen = isChosen(record, formula);
    if (!wasChosen && isOwn && !m_origin.empty() && record.origin.label() != m_origin)
        return false;
    if (wasChosen && isTooSoon(record.time))
        return true;
    const std::optional<double> value = tried.evaluate(record);
    if (!value)
        return false;
    const bool isOneInstance = tried.scope == Formula::Scope::OneInstance;
    if (!wasChosen && !consider({isOwn ? record.origin : Origin(), formula, isOneInstance ? record.instance : ""}))
        return true;
    append({record.time, *value});
    if (tried.plain) {
        const auto field = std::ranges::find(record.fields, tried.plain->name, &Field::name);
        m_fieldPlace = {std::size_t(field - record.fields.begin()), field->name, record.nameOwner};
    }
    return true;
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
        m_fieldPlace = {};
        m_samples.clear();
    }
    return isBetter;
}

} // namespace binnacle
