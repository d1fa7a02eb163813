#include "core/flight/track/projection.h"

#include "core/series/field_unit.h"

namespace binnacle {

namespace {

/// Brings a longitude, or the difference of two, into the range from -180 to 180.
double wrapLongitude(double degrees)
{
    return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360);
}

} // namespace

bool GeoPoint::isValid() const
{
    return std::abs(latitudeDeg) < 90 && std::abs(longitudeDeg) <= 180
        && (std::abs(latitudeDeg) > 0.01 || std::abs(longitudeDeg) > 0.01);
}

double GeoPoint::distanceM(const GeoPoint &other) const
{
    const Projection between({(latitudeDeg + other.latitudeDeg) / 2, longitudeDeg});
    return between.toLocal(*this).distanceM(between.toLocal(other));
}

Projection::Projection(GeoPoint origin)
    : m_origin(origin)
{
    constexpr double equatorRadiusM = 6'378'137;
    constexpr double eccentricitySquared = 6.69437999014e-3;
    const double sine = std::sin(origin.latitudeDeg / degreesPerRadian);
    const double flattened = 1 - eccentricitySquared * sine * sine;
    const double metresPerDegree = equatorRadiusM / std::sqrt(flattened) / degreesPerRadian;
    m_metresPerDegreeNorth = metresPerDegree * (1 - eccentricitySquared) / flattened;
    m_metresPerDegreeEast = metresPerDegree * std::cos(origin.latitudeDeg / degreesPerRadian);
}

LocalPoint Projection::toLocal(GeoPoint place) const
{
    return {(place.latitudeDeg - m_origin.latitudeDeg) * m_metresPerDegreeNorth,
            wrapLongitude(place.longitudeDeg - m_origin.longitudeDeg) * m_metresPerDegreeEast};
}

GeoPoint Projection::toGeo(LocalPoint point) const
{
    return {m_origin.latitudeDeg + point.northM / m_metresPerDegreeNorth,
            wrapLongitude(m_origin.longitudeDeg + point.eastM / m_metresPerDegreeEast)};
}

} // namespace binnacle
