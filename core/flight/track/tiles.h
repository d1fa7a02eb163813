#pragma once

#include "core/base/result.h"
#include "core/flight/track/projection.h"

#include <QUrl>

#include <compare>

namespace binnacle {

/// Names a square of the Web Mercator map, as OpenStreetMap numbers them.
struct TileId {
    static constexpr int deepestZoom = 19;
    static constexpr int sizePixels = 256;

    static TileId containing(GeoPoint place, int zoom);
    /// Returns the zoom whose pixels are nearest to this size.
    static int zoomFor(double metresPerPixel, double latitudeDeg);

    [[nodiscard]] GeoPoint northWest() const;
    [[nodiscard]] GeoPoint southEast() const { return TileId{zoom, x + 1, y + 1}.northWest(); }
    auto operator<=>(const TileId &) const = default;

    int zoom = 0;
    int x = 0;
    int y = 0;
};

/// Holds the address of a tile server, in which {z}, {x} and {y} stand for a tile's numbers.
class TileServer {
public:
    static TileServer openStreetMap();
    static Result<TileServer> parse(const QString &address);

    [[nodiscard]] QString address() const { return m_address; }
    [[nodiscard]] QUrl urlOf(const TileId &tile) const;
    [[nodiscard]] QString host() const { return urlOf({}).host(); }
    bool operator==(const TileServer &) const = default;

private:
    explicit TileServer(QString address);

    QString m_address;
};

} // namespace binnacle
