#include "widgets/flight/map/tile_fetcher.h"

#include "core/base/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QNetworkDiskCache>
#include <QNetworkReply>

namespace binnacle {

namespace {

/// OpenStreetMap's servers are donated, and ask for few connections.
constexpr std::size_t runningTileLimit = 2;
constexpr qint64 tileLimitBytes = 2 << 20;
constexpr qint64 tileCacheBytes = 200 << 20;

QImage decodeTile(QByteArray content)
{
    constexpr int largestSide = 1024;
    QBuffer buffer(&content);
    QImageReader reader(&buffer);
    const bool isUsual = reader.format() == "png" || reader.format() == "jpeg";
    if (!isUsual || reader.size().width() > largestSide || reader.size().height() > largestSide)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

TileFetcher::TileFetcher(TileServer server, QString cacheFolder)
    : m_server(std::move(server))
    , m_cacheFolder(std::move(cacheFolder))
{
}

void TileFetcher::fetch(const std::vector<TileId> &tiles)
{
    if (!m_network) {
        m_network = new QNetworkAccessManager(this);
        m_network->setTransferTimeout(15'000);
        auto *cache = new QNetworkDiskCache;
        cache->setCacheDirectory(m_cacheFolder);
        cache->setMaximumCacheSize(tileCacheBytes);
        m_network->setCache(cache);
    }
    m_waiting.assign(tiles.begin(), tiles.end());
    std::erase_if(m_waiting, [this](const TileId &tile) { return m_running.contains(tile); });
    startWaiting();
}

void TileFetcher::startWaiting()
{
    for (; !m_waiting.empty() && m_running.size() < runningTileLimit; m_waiting.pop_front()) {
        m_running.insert(m_waiting.front());
        request(m_waiting.front());
    }
}

void TileFetcher::request(const TileId &tile, const QString &earlierError)
{
    QNetworkRequest asked(m_server.urlOf(tile));
    asked.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("Binnacle/" BINNACLE_VERSION " (ground station)"));
    asked.setAttribute(QNetworkRequest::CacheLoadControlAttribute,
                       earlierError.isEmpty() ? QNetworkRequest::PreferCache : QNetworkRequest::AlwaysCache);
    QNetworkReply *reply = m_network->get(asked);
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
        if (received > tileLimitBytes)
            reply->abort();
    });
    connect(reply, &QNetworkReply::finished, this,
            [this, tile, reply, earlierError] { finish(tile, *reply, earlierError); });
}

void TileFetcher::finish(const TileId &tile, QNetworkReply &reply, const QString &earlierError)
{
    reply.deleteLater();
    if (reply.error() != QNetworkReply::NoError && earlierError.isEmpty()) {
        // In the field there is often no network, and then an old tile is better than none.
        const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        request(tile,
                status >= 400 ? tr("The server answered with the HTTP status %1").arg(status) : reply.errorString());
        return;
    }
    const QImage picture = reply.error() == QNetworkReply::NoError ? decodeTile(reply.readAll()) : QImage();
    QString error;
    if (picture.isNull()) {
        error = earlierError.isEmpty() ? tr("The answer is not a PNG or JPEG tile") : earlierError;
        // A network's login page must not stay in the tile's place.
        m_network->cache()->remove(reply.url());
    }
    m_running.erase(tile);
    emit fetched(tile, picture, error);
    startWaiting();
}

} // namespace binnacle
