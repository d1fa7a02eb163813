#include "widgets/flight/map/map_panel.h"

#include "core/base/text.h"
#include "core/flight/quantities.h"
#include "core/flight/reading/available_quantities.h"
#include "core/flight/review/session_review.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/flight/map/map_view.h"
#include "widgets/flight/map/tile_layer.h"

#include <QComboBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

#include <ranges>

namespace binnacle {

namespace {

std::vector<MapMarker> findingMarkersOf(const VehicleReview &review)
{
    std::vector<MapMarker> markers;
    // The worst come last, and so lie on top.
    for (const Finding &finding : std::views::reverse(review.findings)) {
        if (finding.isInFlight && finding.isTrouble()) {
            const bool isFault = finding.severity == Finding::Severity::Fault;
            markers.push_back(
                {finding.range.from, isFault ? Event::Severity::Fault : Event::Severity::Warning, finding.summary});
        }
    }
    return markers;
}

} // namespace

MapPanel::MapPanel(SessionList shownSessions)
    : m_shownSessions(std::move(shownSessions))
    , m_view(new MapView)
    , m_colorBox(new QComboBox)
{
    setRefreshInterval(60ms);
    connect(m_view, &MapView::seekRequested, this, &Panel::seekRequested);
    setLayout(makeColumn({makeToolRow(), {m_view, 1}}, edgeToEdge));
}

QBoxLayout *MapPanel::makeToolRow()
{
    describe(m_colorBox, tr("Colour by"), tr("What the colours of the track show"));
    m_colorBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_colorBox->setMinimumContentsLength(6);
    m_colorBox->setMaximumWidth(260);
    connect(m_colorBox, &QComboBox::activated, this, [this] {
        m_colorQuantity = m_colorBox->currentData().toString();
        m_coloring.reset();
        refreshNow();
    });
    auto *row = makeRow({chooser(), {m_colorBox, 10}}, {.margins = QMargins(6, 2, 3, 2), .spacing = 2});
    row->addStretch(1);
    const auto addButton = [this, row](QToolButton *button, const std::function<void()> &action) {
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    addButton(makeIconButton(u"zoom-in"_s, tr("Zoom in"), tr("Zoom the map in (Page Up)")),
              [this] { m_view->zoom(2); });
    addButton(makeIconButton(u"zoom-out"_s, tr("Zoom out"), tr("Zoom the map out (Page Down)")),
              [this] { m_view->zoom(0.5); });
    addButton(makeIconButton(u"fit"_s, tr("Fit"), tr("Show the whole flight (Home)")), [this] { m_view->zoomToFit(); });
    row->addWidget(makeLayersButton());
    row->addWidget(makeExportButton());
    return row;
}

QToolButton *MapPanel::makeLayersButton()
{
    QToolButton *button = makeIconButton(u"layers"_s, tr("Layers"), tr("Map tiles, and the tracks of other logs"));
    QMenu *menu = attachMenu(button);
    m_tilesAction = menu->addAction(tr("Download map tiles"), this, &MapPanel::applyTiles);
    m_tilesAction->setCheckable(true);
    m_tilesAction->setToolTip(tr("Draw OpenStreetMap under the track. The tile server learns which area you look at."));
    menu->addAction(tr("Tile server…"), this, [this] { askForTileServer(m_tileServer.address()); })
        ->setToolTip(tr("Choose where the map tiles come from"));
    menu->addSeparator();
    m_otherSourcesAction = menu->addAction(tr("Show other logs and devices"), this, &Panel::refreshNow);
    m_otherSourcesAction->setCheckable(true);
    m_otherSourcesAction->setChecked(true);
    m_otherSourcesAction->setToolTip(tr("Draw their tracks in grey, where they are near this one"));
    return button;
}

QToolButton *MapPanel::makeExportButton()
{
    m_exportButton = makeIconButton(u"save"_s, tr("Export the track"), tr("Save the track, the home and the mission"));
    QMenu *menu = attachMenu(m_exportButton);
    menu->addAction(tr("Export as KML…"), this, [this] { exportTracks(TrackFormat::Kml); })
        ->setToolTip(tr("For Google Earth and GIS programs"));
    menu->addAction(tr("Export as GPX…"), this, [this] { exportTracks(TrackFormat::Gpx); })
        ->setToolTip(tr("For GPS tools, and for tagging photos with their places"));
    return m_exportButton;
}

void MapPanel::setMarkers(std::vector<MapMarker> markers)
{
    m_view->setMarkers(std::move(markers));
}

QJsonObject MapPanel::saveState() const
{
    return {{u"color"_s, m_colorQuantity},
            {u"tiles"_s, m_tilesAction->isChecked()},
            {u"tileServer"_s, m_tileServer.address()},
            {u"otherSources"_s, m_otherSourcesAction->isChecked()}};
}

void MapPanel::restoreState(const QJsonObject &state)
{
    m_colorQuantity = state[u"color"].toString();
    m_choicesRevision = 0;
    m_otherSourcesAction->setChecked(state[u"otherSources"].toBool(true));
    // The user agreed to one server, so the usual one does not stand in for it.
    const Result<TileServer> server = TileServer::parse(state[u"tileServer"].toString());
    m_tileServer = server.value_or(TileServer::openStreetMap());
    m_tilesAction->setChecked(server && state[u"tiles"].toBool());
    applyTiles();
    refreshNow();
}

void MapPanel::onSessionChanged()
{
    m_coloring.reset();
    m_choicesRevision = 0;
    m_view->setMarkers({});
    m_view->setScene({}, true);
    m_tracks.clear();
}

void MapPanel::refresh()
{
    refreshChooser();
    const std::optional<Origin> chosen = vehicleOfWholeLog();
    if (!chosen) {
        m_tracks.clear();
        m_view->setScene({.emptyReason = tr("No vehicle has been heard.")}, true);
        setDisabledReason(m_exportButton, tr("There is no latitude and longitude to export"));
        return;
    }
    chooseTracks(*chosen);
    if (const SessionReview *review = SessionReview::find(*session())) {
        const VehicleReview *reviewed = review->vehicle(chosen);
        setMarkers(reviewed ? findingMarkersOf(*reviewed) : std::vector<MapMarker>());
    }
    if (m_tracks.front() != m_view->scene().chosen)
        m_choicesRevision = 0;
    bool hasChanged = false;
    for (const std::shared_ptr<VehicleTrack> &track : m_tracks)
        hasChanged |= track->update();
    refreshColorChoices(*chosen);
    if (!m_coloring || m_tracks.front() != m_view->scene().chosen)
        m_coloring =
            std::make_shared<TrackColoring>(m_tracks.front(), m_colorBox->currentData().toString().toStdString());
    hasChanged |= m_coloring->update(*session());
    m_view->setScene({m_tracks.front(), m_coloring, companions(), emptyReason()}, hasChanged);
    setDisabledReason(m_exportButton,
                      m_tracks.front()->track().projection() ? QString()
                                                             : tr("There is no latitude and longitude to export"));
}

void MapPanel::chooseTracks(const Origin &chosen)
{
    std::vector<std::shared_ptr<VehicleTrack>> tracks;
    const auto add = [&](Session &source, const Origin &origin) {
        const auto isSame = [&](const std::shared_ptr<VehicleTrack> &track) { return track->isOf(&source, origin); };
        if (tracks.size() == vehicleLimit || std::ranges::any_of(tracks, isSame))
            return;
        const auto old = std::ranges::find_if(m_tracks, isSame);
        tracks.push_back(old == m_tracks.end() ? std::make_shared<VehicleTrack>(source, origin) : *old);
    };
    add(*session(), chosen);
    std::vector<Session *> sources = m_otherSourcesAction->isChecked() ? m_shownSessions() : std::vector<Session *>();
    std::erase_if(sources, [this](const Session *source) { return source == session() || !canShow(*source); });
    for (const Session *source : sources) {
        if (std::ranges::count(m_tracks, source, &VehicleTrack::session) > 0)
            continue;
        disconnect(source, nullptr, this, nullptr);
        connect(source, &Session::updated, this, &Panel::refreshIfVisible);
        connect(source, &QObject::destroyed, this, &Panel::refreshIfVisible, Qt::QueuedConnection);
    }
    sources.insert(sources.begin(), session());
    for (Session *source : sources) {
        for (const Origin &origin : AvailableQuantities::of(*source).tracker().vehicleOrigins())
            add(*source, origin);
    }
    m_tracks = std::move(tracks);
}

std::vector<MapScene::Companion> MapPanel::companions() const
{
    // Farther away, the projection of the chosen track would distort them.
    constexpr double farthestM = 200'000;
    const std::optional<Projection> &ground = m_tracks.front()->track().projection();
    std::vector<MapScene::Companion> near;
    for (const std::shared_ptr<VehicleTrack> &track : std::span(m_tracks).subspan(1)) {
        const std::optional<Projection> &own = track->track().projection();
        if (ground && own && ground->origin().distanceM(own->origin()) < farthestM)
            near.push_back(
                {track, printable(track->session() == session() ? track->name() : track->session()->title())});
    }
    return near;
}

QString MapPanel::emptyReason() const
{
    if (m_tracks.front()->isLoading())
        return tr("Loading…");
    if (session()->isLive())
        return tr("The vehicle has not reported a position yet. It needs a GPS fix, or a local position.");
    return tr("There is no track to draw: the vehicle reported neither a GPS fix nor a local position.");
}

void MapPanel::refreshColorChoices(const Origin &chosen)
{
    const AvailableQuantities &available = AvailableQuantities::of(*session());
    if (std::exchange(m_choicesRevision, available.revision()) == available.revision())
        return;
    const std::string modeName = quantityKey(Quantity::Mode).field;
    QStringList names{QString()};
    QStringList titles{tr("Flight mode")};
    for (const DerivedField &field : available.schema().derivedTopic().fields) {
        if (field.name != modeName && available.sourceOf(field.name, chosen)) {
            names << toQString(field.name);
            titles << field.titleText();
        }
    }
    const QString before = m_colorBox->currentData().toString();
    if (std::exchange(m_colorChoices, names) != names) {
        m_colorBox->clear();
        for (qsizetype i = 0; i < names.size(); ++i)
            m_colorBox->addItem(titles[i], names[i]);
    }
    m_colorBox->setCurrentIndex(int(std::max<qsizetype>(names.indexOf(m_colorQuantity), 0)));
    if (m_colorBox->currentData().toString() != before)
        m_coloring.reset();
}

void MapPanel::applyTiles()
{
    std::unique_ptr<TileLayer> tiles = m_tilesAction->isChecked() ? std::make_unique<TileLayer>(m_tileServer) : nullptr;
    if (tiles)
        connect(tiles.get(), &TileLayer::failed, this,
                [this](const QString &text) { emit noticeRaised(Event::Severity::Warning, text); });
    m_view->setTiles(std::move(tiles));
}

void MapPanel::askForTileServer(const QString &shownAddress)
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Tile server"));
    dialog->setLabelText(tr("The address of a tile, with {z}, {x} and {y} for its numbers. Leave it empty for "
                            "OpenStreetMap's server."));
    dialog->setTextValue(shownAddress);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &address) {
        const Result<TileServer> server =
            address.trimmed().isEmpty() ? TileServer::openStreetMap() : TileServer::parse(address);
        if (!server) {
            emit noticeRaised(Event::Severity::Warning, server.error().message);
            askForTileServer(address);
            return;
        }
        m_tileServer = *server;
        applyTiles();
    });
    dialog->show();
}

void MapPanel::exportTracks(TrackFormat format)
{
    if (!session())
        return;
    // The tracks are copied now, because the panel may show another log by the time that the file is named.
    auto tracks = std::make_shared<std::vector<ExportedTrack>>();
    for (const std::shared_ptr<VehicleTrack> &each : m_tracks) {
        if (each->session() == session())
            tracks->push_back(ExportedTrack::of(each->name(), each->track(), each->altitudeMsl(), each->plan()));
    }
    const QString suffix = trackFormatNames()[int(format)];
    const QString stem =
        session()->sourceName().isEmpty() ? u"track"_s : QFileInfo(session()->sourceName()).completeBaseName();
    askSaveFile(this, tr("Export the track"), stem + u'.' + suffix, u"%1 (*.%2)"_s.arg(suffix.toUpper(), suffix),
                [this, tracks, format](const QString &path) {
                    saveInBackground(path,
                                     [tracks, format](const JobControl &) { return writeTracks(*tracks, format); });
                });
}

} // namespace binnacle
