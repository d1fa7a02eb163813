#include "core/station/station.h"

#include "core/base/text.h"
#include "core/device/live/script.h"

#include <QScopedValueRollback>

namespace binnacle {

using Severity = Event::Severity;

Station::Station(FamilyList families)
    : m_families(std::move(families))
    , m_recording(m_families)
    , m_fleet(m_families)
{
    m_openingThread.setMaxThreadCount(1);
    connect(&m_fleet, &Fleet::deviceAdded, this, &Station::watch);
    connect(&m_fleet, &Fleet::devicesChanged, this, &Station::shownSessionsChanged);
    // Queued, so that a device that is being replaced does not end the recording.
    const auto endRecordingIfAlone = [this] {
        if (m_fleet.isEmpty() && m_recording.isActive())
            m_recording.end();
    };
    connect(&m_fleet, &Fleet::devicesChanged, this, endRecordingIfAlone, Qt::QueuedConnection);
    connect(&m_recording, &LiveRecording::errorOccurred, this,
            [this](const QString &text) { m_alerts.raise(currentTime(), {}, text); });
    connect(&m_alerts, &Alerts::raised, this, [this](const Alert &alert) {
        emit noticeRaised(Severity::Fault, alert.device.isEmpty() ? alert.text : alert.device + u": "_s + alert.text);
    });
}

Station::~Station()
{
    m_recording.disconnect();
    m_fleet.disconnect();
    m_fleet.disconnectAll();
    m_openingThread.waitForDone();
}

void Station::watch(LiveSession *device)
{
    m_recording.add(device, m_purpose);
    connect(device, &LiveSession::failedToOpen, this, &Station::failedToOpen);
    connect(device, &LiveSession::eventRaised, this, [this, device](const Event &event) {
        if (event.severity == Severity::Fault || event.endsFault)
            m_alerts.raise(event.time, device->name(), event.text());
    });
    connect(device, &Session::replied, this, [this, device](const Reply &reply) {
        if (!reply.outcome)
            emit noticeRaised(Severity::Warning, device->name() + u": "_s + reply.outcome.error().message);
    });
}

Result<LiveSession *> Station::connectTo(const QString &address, const QStringList &commands)
{
    // A script that cannot run must leave no device behind, so it is checked before the link is opened.
    const Result<Address> parsed = m_fleet.families().parseAddress(address);
    if (const Result<> checked = parsed.and_then(
            [&](const Address &known) { return Script::check(commands, **m_fleet.families().find(known.kind)); });
        !checked)
        return errorOf(checked);
    Result<LiveSession *> device = m_fleet.connectTo(address);
    if (!device || commands.isEmpty())
        return device;
    const Result<std::vector<Script::Step>> steps = Script::compile(commands, {*device});
    if (!steps)
        return errorOf(steps);
    auto *script = new Script(*steps, {*device}, *device);
    connect(script, &Script::succeeded, script, &QObject::deleteLater);
    connect(script, &Script::failed, script, &QObject::deleteLater);
    return device;
}

void Station::replace(const QString &address, const QStringList &commands,
                      const std::function<void(LiveSession *)> &onConnected)
{
    const auto connectAnew = [this, address, commands, onConnected] {
        const Result<LiveSession *> device = connectTo(address, commands);
        if (!device)
            emit noticeRaised(Severity::Fault, device.error().message);
        else if (onConnected)
            onConnected(*device);
    };
    const Result<Address> parsed = m_fleet.families().parseAddress(address);
    LiveSession *old = parsed ? m_fleet.find(parsed->deviceName()) : nullptr;
    if (!old) {
        connectAnew();
        return;
    }
    connect(old, &LiveSession::closed, this, connectAnew);
    m_fleet.disconnectFrom(old);
}

void Station::seek(Timestamp time)
{
    startReplay();
    if (Player *shown = player())
        shown->replay().seek(time);
}

void Station::startReplay()
{
    const std::shared_ptr<Playback> recorded = m_recording.playback();
    if (m_past || !recorded || !recorded->replay.overview().span)
        return;
    recorded->replay.seek(recorded->replay.span().to);
    showPast(recorded);
}

void Station::startDemo()
{
    returnToLive();
    const QScopedValueRollback purpose(m_purpose, LiveRecording::Purpose::Demo);
    for (const Family *family : m_families) {
        const FamilyInfo &info = family->info();
        if (!info.hasSimulator())
            continue;
        const LiveSession *running = m_fleet.find(Address::parse(info.demoAddress)->deviceName());
        if (running && running->isSimulated())
            continue;
        if (const Result<LiveSession *> device = connectTo(info.demoAddress, info.demoCommands); !device)
            emit noticeRaised(Severity::Fault, device.error().message);
    }
}

void Station::openLog(const QString &path, std::optional<Duration> at)
{
    ++m_openingCount;
    m_openingThread.start([this, path, at, definitions = m_fleet.definitions()] {
        const Result<std::shared_ptr<Log>> log = Log::open(path, m_families, {definitions});
        // Compiling definitions takes a while, so it is done here too.
        if (log)
            std::ignore = (*log)->devices();
        QMetaObject::invokeMethod(this, [this, log, at] {
            --m_openingCount;
            if (log) {
                showLog(*log, at);
            } else {
                emit noticeRaised(Severity::Fault, log.error().message);
                emit failedToOpen(log.error());
            }
        });
    });
}

void Station::showLog(const std::shared_ptr<Log> &log, std::optional<Duration> at)
{
    auto opened = std::make_shared<Playback>(log);
    if (at)
        opened->replay.seekWhenIndexed(*at);
    else
        opened->player.play();
    showPast(opened);
    emit logOpened(log->file().path());
}

void Station::showPast(std::shared_ptr<Playback> past)
{
    // Kept until the panels have let go of its sessions.
    const std::shared_ptr<Playback> previous = std::exchange(m_past, std::move(past));
    if (previous) {
        previous->player.pause();
        previous->replay.disconnect(this);
        previous->replay.setShown(false);
    }
    if (m_past) {
        m_past->replay.setShown(true);
        connect(&m_past->replay, &Replay::sessionsChanged, this, &Station::shownSessionsChanged);
    }
    emit shownSessionsChanged();
}

void Station::returnToLive()
{
    if (m_past)
        showPast(nullptr);
}

void Station::useDefinitions(const Family &family, const QStringList &paths)
{
    DefinitionPaths definitions = m_fleet.definitions();
    definitions[family.info().kind] = paths;
    m_fleet.setDefinitions(definitions);
}

void Station::restoreDefinitions(const Family &family, const QStringList &paths)
{
    QStringList usable;
    for (const QString &path : paths) {
        if (const auto checked = family.readAttachments({family.info().kind}, usable + QStringList{path}))
            usable << path;
        else
            emit noticeRaised(Severity::Warning,
                              tr("Definitions that you added are not in use: %1").arg(checked.error().message));
    }
    useDefinitions(family, usable);
}

void Station::setDefinitions(const Family &family, const QStringList &paths)
{
    if (const auto checked = family.readAttachments({family.info().kind}, paths); !checked) {
        emit noticeRaised(Severity::Fault, checked.error().message);
        return;
    }
    useDefinitions(family, paths);
    if (m_past && m_past->replay.log()->isGrowing())
        returnToLive();
    if (m_past)
        openLog(m_past->replay.log()->file().path(), m_past->replay.position() - m_past->replay.span().from);
    for (LiveSession *device : m_fleet.devices()) {
        if (&device->family() == &family)
            replace(device->settings().address.toString());
    }
}

Player *Station::player() const
{
    const std::shared_ptr<Playback> playback = m_past ? m_past : m_recording.playback();
    return playback ? &playback->player : nullptr;
}

std::vector<Session *> Station::shownSessions() const
{
    const auto asSessions = [](const auto &sessions) {
        return std::vector<Session *>(sessions.begin(), sessions.end());
    };
    return m_past ? asSessions(m_past->replay.sessions()) : asSessions(m_fleet.devices());
}

} // namespace binnacle
