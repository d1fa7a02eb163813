#pragma once

#include "core/flight/track/tiles.h"
#include "widgets/flight/map/map_viewport.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QImage>
#include <QThread>

#include <map>

class QPainter;

namespace binnacle {

class TileFetcher;

/// Draws a server's tiles under a map. It asks only for those that it is to draw, so make one only when the user has
/// turned tiles on.
class TileLayer final : public QObject {
    Q_OBJECT

public:
    explicit TileLayer(const TileServer &server);
    ~TileLayer() override;

    /// Draws the tiles that have come, with coarser ones in place of the others, and asks for those.
    void paint(QPainter &painter, const MapViewport &viewport, const Projection &projection);
    [[nodiscard]] static QString attribution();

signals:
    void changed();
    /// This is emitted only for the first tile that fails.
    void failed(const QString &text);

private:
    void take(const TileId &tile, const QImage &picture, const QString &error);
    /// Returns whether the tile itself was there to draw.
    bool paintTile(QPainter &painter, const TileId &tile, const QRectF &box);

    QString m_host;
    QThread m_thread;
    TileFetcher *m_fetcher;
    QCache<quint64, QImage> m_pictures;
    /// A tile that failed is not asked for again before its deadline.
    std::map<TileId, QDeadlineTimer> m_failures;
    std::vector<TileId> m_asked;
    bool m_hasReportedFailure = false;
};

} // namespace binnacle
