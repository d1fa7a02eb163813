#include "core/series/field_unit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace binnacle {

namespace {

struct KnownUnit {
    QStringView symbol;
    Dimension dimension = Dimension::Other;
    double inCommonUnits = 1;
};

/// The first unit of each dimension is its common one.
constexpr auto knownUnits = std::to_array<KnownUnit>({
    {u"°", Dimension::Angle},
    {u"deg", Dimension::Angle},
    {u"rad", Dimension::Angle, degreesPerRadian},
    {u"°/s", Dimension::AngularRate},
    {u"deg/s", Dimension::AngularRate},
    {u"rad/s", Dimension::AngularRate, degreesPerRadian},
    {u"m", Dimension::Length},
    {u"mm", Dimension::Length, 1e-3},
    {u"cm", Dimension::Length, 1e-2},
    {u"km", Dimension::Length, 1e3},
    {u"m/s", Dimension::Speed},
    {u"mm/s", Dimension::Speed, 1e-3},
    {u"cm/s", Dimension::Speed, 1e-2},
    {u"km/h", Dimension::Speed, 1 / 3.6},
    {u"m/s²", Dimension::Acceleration},
    {u"m/s/s", Dimension::Acceleration},
    {u"V", Dimension::Voltage},
    {u"mV", Dimension::Voltage, 1e-3},
    {u"A", Dimension::Current},
    {u"mA", Dimension::Current, 1e-3},
    {u"mAh", Dimension::Charge},
    {u"Ah", Dimension::Charge, 1e3},
    {u"s", Dimension::Time},
    {u"ms", Dimension::Time, 1e-3},
    {u"µs", Dimension::Time, 1e-6},
    {u"hPa", Dimension::Pressure},
    {u"mbar", Dimension::Pressure},
    {u"Pa", Dimension::Pressure, 1e-2},
    {u"kPa", Dimension::Pressure, 10},
    {u"gauss", Dimension::MagneticField},
    {u"mgauss", Dimension::MagneticField, 1e-3},
    {u"mT", Dimension::MagneticField, 10},
});

KnownUnit knownUnit(QStringView symbol)
{
    const auto *found = std::ranges::find(knownUnits, symbol, &KnownUnit::symbol);
    return found == knownUnits.end() ? KnownUnit{symbol} : *found;
}

} // namespace

Dimension FieldUnit::dimension() const
{
    return knownUnit(unit).dimension;
}

bool FieldUnit::canShareAxisWith(const FieldUnit &other) const
{
    return inCommonUnit().unit == other.inCommonUnit().unit;
}

FieldUnit FieldUnit::inCommonUnit() const
{
    if (dimension() == Dimension::Other)
        return *this;
    const KnownUnit &common = *std::ranges::find(knownUnits, dimension(), &KnownUnit::dimension);
    return {common.symbol.toString(), scale * knownUnit(unit).inCommonUnits, invalid, isCoordinate};
}

} // namespace binnacle
