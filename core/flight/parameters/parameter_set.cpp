#include "core/flight/parameters/parameter_set.h"

#include "core/base/text.h"

#include <charconv>
#include <cmath>

namespace binnacle {

namespace {

QByteArray borrowedName(std::string_view name)
{
    return QByteArray::fromRawData(name.data(), qsizetype(name.size()));
}

/// Two values are the same if a float, printed as a text log prints it, cannot tell them apart.
bool isSameParameterValue(double one, double other)
{
    if (std::isnan(one) || std::isnan(other))
        return std::isnan(one) == std::isnan(other);
    if (one == std::floor(one) && other == std::floor(other))
        return one == other;
    return std::abs(one - other) <= 5e-7 * std::max(std::abs(one), std::abs(other));
}

} // namespace

QString VehicleParameter::text(double value)
{
    if (std::isnan(value))
        return u"NaN"_s;
    if (value == std::floor(value) && std::abs(value) < 1e15)
        return QString::number(qint64(value));
    std::array<char, 64> digits{};
    const auto format = std::abs(value) < 1e15 ? std::chars_format::fixed : std::chars_format::general;
    const double bounded =
        std::clamp<double>(value, -std::numeric_limits<float>::max(), std::numeric_limits<float>::max());
    return toQString({digits.data(), std::to_chars(digits.begin(), digits.end(), float(bounded), format).ptr});
}

bool VehicleParameter::differsFromDefault() const
{
    return defaultValue && !isSameParameterValue(*defaultValue, value());
}

void ParameterSet::set(std::string_view name, double value, ParameterType type, Timestamp time)
{
    const std::optional<double> before = valueOf(name);
    if (!before && size() < countLimit && !name.empty())
        m_first.insert(toByteArray(asBytes(name)), {value, type});
    if (!before || *before == value || (std::isnan(*before) && std::isnan(value)))
        return;
    QList<Sample> &changes = m_changes[toByteArray(asBytes(name))];
    changes << Sample{time, value};
    // The first change stays, because the first value is the one before it.
    if (changes.size() > changeLimit)
        changes.removeAt(1);
}

void ParameterSet::setDefault(std::string_view name, double value)
{
    if (const auto found = m_first.find(borrowedName(name)); found != m_first.end() && !std::isnan(value))
        found->defaultValue = value;
}

void ParameterSet::shiftTimes(Duration shift)
{
    for (QList<Sample> &changes : m_changes) {
        for (Sample &change : changes)
            change.time += shift;
    }
}

std::optional<double> ParameterSet::valueOf(std::string_view name) const
{
    const QByteArray key = borrowedName(name);
    if (const auto changed = m_changes.find(key); changed != m_changes.end())
        return changed->last().value;
    const auto first = m_first.find(key);
    return first == m_first.end() ? std::nullopt : std::optional(first->firstValue);
}

QMap<QString, VehicleParameter> ParameterSet::byName() const
{
    QMap<QString, VehicleParameter> all;
    for (const auto &[name, parameter] : m_first.asKeyValueRange())
        all.insert(printable(QString::fromUtf8(name)), parameter)->changes = m_changes.value(name);
    return all;
}

std::vector<ParameterDifference> differencesBetween(const ParameterSet &first, const ParameterSet &second)
{
    std::map<QString, ParameterDifference> all;
    for (const auto &[name, parameter] : first.byName().asKeyValueRange())
        all[name].first = parameter.value();
    for (const auto &[name, parameter] : second.byName().asKeyValueRange())
        all[name].second = parameter.value();
    std::vector<ParameterDifference> differences;
    for (const auto &[name, values] : all) {
        if (!values.first || !values.second || !isSameParameterValue(*values.first, *values.second))
            differences.push_back({name, values.first, values.second});
    }
    return differences;
}

} // namespace binnacle
