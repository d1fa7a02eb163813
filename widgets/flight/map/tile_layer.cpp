#include "widgets/flight/map/tile_layer.h"

#include "core/base/text.h"
#include "widgets/flight/map/tile_fetcher.h"

#include <QPainter>
#include <QStandardPaths>

namespace binnacle {

namespace {

/// This many cover a 4K screen. Twice as many are kept in memory.
constexpr int shownTileLimit = 320;

quint64 cacheKeyOf(const TileId &tile)
{
    return quint64(tile.zoom) << 48 | quint64(tile.x) << 24 | quint64(tile.y);
}

/// Returns the tiles in view, those in the middle first.
std::vector<TileId> tilesIn(const MapViewport &viewport, const Projection &projection)
{
    const int zoom = TileId::zoomFor(viewport.metresPerPixel, projection.origin().latitudeDeg);
    const auto tileAt = [&](QPointF pixel) {
        return TileId::containing(projection.toGeo(viewport.toGround(pixel)), zoom);
    };
    const TileId first = tileAt(viewport.rect().topLeft());
    const TileId last = tileAt(viewport.rect().bottomRight());
    // The columns go on across the date line.
    const int worldColumns = 1 << zoom;
    const int columns = (last.x - first.x + worldColumns) % worldColumns + 1;
    const int rows = last.y - first.y + 1;
    if (qint64(columns) * rows > shownTileLimit)
        return {};
    std::vector<TileId> tiles;
    tiles.reserve(std::size_t(columns) * std::size_t(rows));
    for (int i = 0; i < columns * rows; ++i)
        tiles.push_back({zoom, (first.x + i % columns) % worldColumns, first.y + i / columns});
    const TileId middle = tileAt(viewport.rect().center());
    std::ranges::stable_sort(
        tiles, {}, [&middle](const TileId &tile) { return std::hypot(tile.x - middle.x, tile.y - middle.y); });
    return tiles;
}

} // namespace

TileLayer::TileLayer(const TileServer &server)
    : m_host(server.host())
    , m_fetcher(new TileFetcher(
          server, QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/binnacle/tiles"_s))
    , m_pictures(2 * shownTileLimit)
{
    m_fetcher->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_fetcher, &QObject::deleteLater);
    connect(m_fetcher, &TileFetcher::fetched, this, &TileLayer::take);
    m_thread.start();
}

TileLayer::~TileLayer()
{
    m_thread.quit();
    m_thread.wait();
}

QString TileLayer::attribution()
{
    return tr("© OpenStreetMap contributors");
}

void TileLayer::take(const TileId &tile, const QImage &picture, const QString &error)
{
    if (!picture.isNull()) {
        m_pictures.insert(cacheKeyOf(tile), new QImage(picture));
        emit changed();
        return;
    }
    m_failures[tile] = QDeadlineTimer(30s);
    std::erase(m_asked, tile);
    if (!std::exchange(m_hasReportedFailure, true))
        emit failed(tr("Cannot get map tiles from %1: %2").arg(m_host, error));
}

bool TileLayer::paintTile(QPainter &painter, const TileId &tile, const QRectF &box)
{
    for (int up = 0; up <= std::min(tile.zoom, 4); ++up) {
        const QImage *picture = m_pictures.object(cacheKeyOf({tile.zoom - up, tile.x >> up, tile.y >> up}));
        if (!picture)
            continue;
        const int parts = 1 << up;
        const QSizeF part = QSizeF(picture->size()) / parts;
        painter.drawImage(box, *picture,
                          QRectF({part.width() * (tile.x % parts), part.height() * (tile.y % parts)}, part));
        return up == 0;
    }
    return false;
}

void TileLayer::paint(QPainter &painter, const MapViewport &viewport, const Projection &projection)
{
    std::erase_if(m_failures, [](const auto &failure) { return failure.second.hasExpired(); });
    // Corners on whole pixels leave no seams.
    const auto pixelOf = [&](GeoPoint place) {
        const QPointF pixel = viewport.toPixel(projection.toLocal(place));
        return QPointF(std::round(pixel.x()), std::round(pixel.y()));
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    std::vector<TileId> missing;
    for (const TileId &tile : tilesIn(viewport, projection)) {
        if (!paintTile(painter, tile, {pixelOf(tile.northWest()), pixelOf(tile.southEast())})
            && !m_failures.contains(tile))
            missing.push_back(tile);
    }
    // Asking again for fewer would only repeat a tile that is on its way here.
    const auto isAsked = [this](const TileId &tile) { return std::ranges::count(m_asked, tile) > 0; };
    const bool isNew = !std::ranges::all_of(missing, isAsked);
    m_asked = missing;
    if (isNew || missing.empty())
        QMetaObject::invokeMethod(m_fetcher, [fetcher = m_fetcher, missing] { fetcher->fetch(missing); });
}

} // namespace binnacle
