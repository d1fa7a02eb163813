#include "core/station/station.h"

#include "core/base/text.h"
#include "core/device/script.h"

namespace binnacle {

using Severity = Event::Severity;

Station::Station(Catalogue catalogue)
    : m_catalogue(std::move(catalogue))
    , m_fleet(m_catalogue.families)
{
    m_openingThread.setMaxThreadCount(1);
    connect(&m_fleet, &Fleet::deviceAdded, this, &Station::watch);
    connect(&m_fleet, &Fleet::devicesChanged, this, &Station::shownSessionsChanged);
}

Station::~Station()
{
    m_fleet.disconnect();
    m_fleet.disconnectAll();
    m_openingThread.waitForDone();
}

void Station::watch(LiveSession *device)
{
    const auto raise = [this, device](Severity severity, const QString &text) {
        emit noticeRaised(severity, device->name() + u": "_s + text);
    };
    connect(device, &LiveSession::failedToOpen, this, &Station::failedToOpen);
    connect(device, &LiveSession::eventRaised, this, [raise](const Event &event) {
        if (event.severity == Severity::Fault)
            raise(Severity::Fault, event.text);
    });
    connect(device, &Session::replied, this, [raise](const Reply &reply) {
        if (!reply.outcome)
            raise(Severity::Warning, reply.outcome.error().message);
    });
}

Result<LiveSession *> Station::connectTo(const QString &address, const QStringList &commands)
{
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
    leavePresent();
    if (Player *shown = player())
        shown->replay().seek(time);
}

void Station::startDemo()
{
    returnToLive();
    for (const Family *family : m_catalogue.families) {
        const FamilyInfo info = family->info();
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
    m_openingThread.start([this, path, at, dialectPaths = m_fleet.dialectPaths()] {
        const Result<std::shared_ptr<Log>> log = Log::open(path, m_catalogue, {dialectPaths});
        // Compiling a large dialect takes a while, so it is done here too.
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
    const std::unique_ptr<Playback> previous = std::exchange(m_past, std::make_unique<Playback>(log));
    connect(&m_past->replay, &Replay::sessionsChanged, this, &Station::shownSessionsChanged);
    if (at)
        m_past->replay.seekWhenIndexed(*at);
    else
        m_past->player.play();
    emit shownSessionsChanged();
    emit logOpened(log->file().path());
}

void Station::returnToLive()
{
    // Kept until the panels have let go of its sessions.
    if (const std::unique_ptr<Playback> previous = std::move(m_past))
        emit shownSessionsChanged();
}

Result<> Station::checkDialectPaths(const QStringList &paths) const
{
    for (const Family *family : m_catalogue.families) {
        if (const auto read = family->readAttachments({family->info().kind}, paths); !read)
            return errorOf(read);
    }
    return {};
}

void Station::restoreDialectPaths(const QStringList &paths)
{
    QStringList usable;
    for (const QString &path : paths) {
        if (const Result<> checked = checkDialectPaths(usable + QStringList{path}))
            usable << path;
        else
            emit noticeRaised(Severity::Warning,
                              tr("Definitions that you added are not in use: %1").arg(checked.error().message));
    }
    m_fleet.setDialectPaths(usable);
}

void Station::setDialectPaths(const QStringList &paths)
{
    if (const Result<> checked = checkDialectPaths(paths); !checked) {
        emit noticeRaised(Severity::Fault, checked.error().message);
        return;
    }
    m_fleet.setDialectPaths(paths);
    if (m_past)
        openLog(m_past->replay.log()->file().path(), m_past->replay.position() - m_past->replay.span().from);
    for (LiveSession *device : m_fleet.devices()) {
        if (!device->family().info().isDriven)
            replace(device->settings().address.toString());
    }
}

Player *Station::player() const
{
    return m_past ? &m_past->player : nullptr;
}

std::vector<Session *> Station::shownSessions() const
{
    const auto asSessions = [](const auto &sessions) {
        return std::vector<Session *>(sessions.begin(), sessions.end());
    };
    return m_past ? asSessions(m_past->replay.sessions()) : asSessions(m_fleet.devices());
}

} // namespace binnacle
