#pragma once

#include "core/flight/track/tiles.h"

#include <QImage>
#include <QNetworkAccessManager>

#include <deque>
#include <set>

namespace binnacle {

/// Downloads and decodes map tiles, through a cache on the disk. It lives on a thread of its own.
class TileFetcher final : public QObject {
    Q_OBJECT

public:
    TileFetcher(TileServer server, QString cacheFolder);

    /// Drops the tiles that still wait from the last call.
    void fetch(const std::vector<TileId> &tiles);

signals:
    /// The picture is null if there is an error.
    void fetched(const binnacle::TileId &tile, const QImage &picture, const QString &error);

private:
    void startWaiting();
    /// A request with `earlierError` reads only the cache.
    void request(const TileId &tile, const QString &earlierError = {});
    void finish(const TileId &tile, QNetworkReply &reply, const QString &earlierError);

    TileServer m_server;
    QString m_cacheFolder;
    QNetworkAccessManager *m_network = nullptr;
    std::deque<TileId> m_waiting;
    std::set<TileId> m_running;
};

} // namespace binnacle
