#pragma once

#include <cmath>

namespace binnacle {

/// Represents a place on the WGS 84 ellipsoid.
struct GeoPoint {
    /// A vehicle that does not know where it is reports places at or beside 0° N, 0° E, so those are not valid.
    [[nodiscard]] bool isValid() const;
    /// This is meant for places that are at most some hundred kilometres apart.
    [[nodiscard]] double distanceM(const GeoPoint &other) const;
    bool operator==(const GeoPoint &) const = default;

    double latitudeDeg = 0;
    double longitudeDeg = 0;
};

struct LocalPoint {
    [[nodiscard]] double distanceM(const LocalPoint &other) const
    {
        return std::hypot(other.northM - northM, other.eastM - eastM);
    }
    bool operator==(const LocalPoint &) const = default;

    double northM = 0;
    double eastM = 0;
};

/// Maps places to metres north and east of an origin. Meridians and parallels stay straight, so map tiles stay
/// rectangles. At 45° of latitude, the scale is off by 0.16 % for each 10 km north or south.
class Projection {
public:
    explicit Projection(GeoPoint origin);

    [[nodiscard]] GeoPoint origin() const { return m_origin; }
    [[nodiscard]] LocalPoint toLocal(GeoPoint place) const;
    [[nodiscard]] GeoPoint toGeo(LocalPoint point) const;
    bool operator==(const Projection &) const = default;

private:
    GeoPoint m_origin;
    double m_metresPerDegreeNorth = 0;
    double m_metresPerDegreeEast = 0;
};

} // namespace binnacle
