#pragma once

#include "core/flight/track/tiles.h"
#include "core/flight/track/track_export.h"
#include "widgets/flight/map/map_scene.h"
#include "widgets/flight/vehicle_panel.h"

class QAction;
class QBoxLayout;
class QToolButton;

namespace binnacle {

class MapView;

/// Shows a vehicle's track on a map, beside those of the other vehicles that are near it.
class MapPanel final : public VehiclePanel {
    Q_OBJECT

public:
    using SessionList = std::function<std::vector<Session *>()>;

    /// Each vehicle costs a dozen series.
    static constexpr std::size_t vehicleLimit = 16;

    /// `shownSessions` gives the sessions whose vehicles may be drawn beside the chosen one.
    explicit MapPanel(SessionList shownSessions);

    /// The markers are of the chosen vehicle. They are dropped when the panel is bound to another session.
    void setMarkers(std::vector<MapMarker> markers);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    QBoxLayout *makeToolRow();
    QToolButton *makeLayersButton();
    QToolButton *makeExportButton();

    /// Makes the tracks those of the vehicles to show, with the chosen one first.
    void chooseTracks(const Origin &chosen);
    [[nodiscard]] std::vector<MapScene::Companion> companions() const;
    [[nodiscard]] QString emptyReason() const;
    void refreshColorChoices(const Origin &chosen);
    void applyTiles();
    void askForTileServer(const QString &shownAddress);
    void exportTracks(TrackFormat format);

    SessionList m_shownSessions;
    std::vector<std::shared_ptr<VehicleTrack>> m_tracks;
    std::shared_ptr<TrackColoring> m_coloring;
    /// This is the quantity that the user chose, which the present log may not have. It is empty for the mode.
    QString m_colorQuantity;
    QStringList m_colorChoices;
    std::uint64_t m_choicesRevision = 0;
    TileServer m_tileServer = TileServer::openStreetMap();

    MapView *m_view;
    QComboBox *m_colorBox;
    QAction *m_tilesAction = nullptr;
    QAction *m_otherSourcesAction = nullptr;
    QToolButton *m_exportButton = nullptr;
};

} // namespace binnacle
