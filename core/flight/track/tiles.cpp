#include "core/flight/track/tiles.h"

#include "core/base/text.h"
#include "core/series/field_unit.h"

#include <algorithm>

namespace binnacle {

TileId TileId::containing(GeoPoint place, int zoom)
{
    const double count = std::exp2(zoom);
    const double latitude = std::clamp(place.latitudeDeg, -89.0, 89.0) / degreesPerRadian;
    const auto index = [count](double share) { return int(std::clamp(std::floor(share * count), 0.0, count - 1)); };
    return {zoom, index(place.longitudeDeg / 360 + 0.5),
            index(0.5 - std::asinh(std::tan(latitude)) / (2 * std::numbers::pi))};
}

int TileId::zoomFor(double metresPerPixel, double latitudeDeg)
{
    constexpr double equatorM = 40'075'017;
    const double worldPixels = equatorM * std::cos(latitudeDeg / degreesPerRadian) / metresPerPixel;
    return int(std::clamp<double>(std::round(std::log2(worldPixels / sizePixels)), 0, deepestZoom));
}

GeoPoint TileId::northWest() const
{
    const double count = std::exp2(zoom);
    return {std::atan(std::sinh(std::numbers::pi * (1 - 2 * y / count))) * degreesPerRadian, x / count * 360 - 180};
}

TileServer::TileServer(QString address)
    : m_address(std::move(address))
{
}

TileServer TileServer::openStreetMap()
{
    return TileServer(u"https://tile.openstreetmap.org/{z}/{x}/{y}.png"_s);
}

Result<TileServer> TileServer::parse(const QString &address)
{
    // A browser's address bar gives the braces encoded.
    TileServer server(address.trimmed()
                          .replace(u"%7B"_s, u"{"_s, Qt::CaseInsensitive)
                          .replace(u"%7D"_s, u"}"_s, Qt::CaseInsensitive));
    const auto has = [&server](QStringView part) { return server.m_address.contains(part, Qt::CaseInsensitive); };
    const QUrl sample = server.urlOf({});
    if (!has(u"{z}") || !has(u"{x}") || !has(u"{y}") || !sample.isValid() || sample.host().isEmpty()
        || (sample.scheme() != u"http" && sample.scheme() != u"https"))
        return misuse(Text::tr("A tile server's address begins with http:// or https://, and holds {z}, {x} and {y}"));
    return server;
}

QUrl TileServer::urlOf(const TileId &tile) const
{
    QString filled = m_address;
    filled.replace(u"{z}"_s, QString::number(tile.zoom), Qt::CaseInsensitive);
    filled.replace(u"{x}"_s, QString::number(tile.x), Qt::CaseInsensitive);
    filled.replace(u"{y}"_s, QString::number(tile.y), Qt::CaseInsensitive);
    // Many published addresses name one of several mirrors in this way.
    return {filled.replace(u"{s}"_s, u"a"_s)};
}

} // namespace binnacle
