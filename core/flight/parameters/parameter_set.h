#pragma once

#include "core/series/series.h"

#include <QBitArray>
#include <QHash>
#include <QList>
#include <QMap>

namespace binnacle {

/// The numbers are those of MAVLink's MAV_PARAM_TYPE.
enum class ParameterType : std::uint8_t { UInt8 = 1, Int8, UInt16, Int16, UInt32, Int32, Float = 9 };

struct VehicleParameter {
    /// Returns as many digits as a float has, and no more.
    static QString text(double value);

    [[nodiscard]] double value() const { return changes.isEmpty() ? firstValue : changes.last().value; }
    /// Returns false where the default is not known.
    [[nodiscard]] bool differsFromDefault() const;
    bool operator==(const VehicleParameter &) const = default;

    double firstValue = 0;
    ParameterType type = ParameterType::Float;
    std::optional<double> defaultValue;
    QList<Sample> changes;
};

/// Holds a vehicle's parameters. A copy shares its memory, so a tracker can hold one.
class ParameterSet {
public:
    static constexpr qsizetype countLimit = 20'000;
    /// The first change of each parameter is kept, and the latest up to this many in all.
    static constexpr qsizetype changeLimit = 100;

    /// A value that differs from the one before is a change at `time`.
    void set(std::string_view name, double value, ParameterType type, Timestamp time = {});
    void setDefault(std::string_view name, double value);
    void shiftTimes(Duration shift);

    [[nodiscard]] qsizetype size() const { return m_first.size(); }
    [[nodiscard]] std::optional<double> valueOf(std::string_view name) const;
    [[nodiscard]] QMap<QString, VehicleParameter> byName() const;
    /// Returns how many a vehicle has announced, but not yet sent.
    [[nodiscard]] qsizetype missingCount() const { return receivedIndexes.count(false); }

    bool operator==(const ParameterSet &) const = default;

    /// This has a bit for each parameter that a vehicle says it has. It is empty for a file's.
    QBitArray receivedIndexes;

private:
    // The changes are kept apart, so that one of them does not copy all the parameters.
    QHash<QByteArray, VehicleParameter> m_first;
    QHash<QByteArray, QList<Sample>> m_changes;
};

struct ParameterDifference {
    QString name;
    /// A side that lacks the parameter has no value.
    std::optional<double> first;
    std::optional<double> second;
};

/// The differences are sorted by name.
std::vector<ParameterDifference> differencesBetween(const ParameterSet &first, const ParameterSet &second);

} // namespace binnacle
