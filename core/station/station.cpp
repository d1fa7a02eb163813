#include "core/station/station.h"

#include "core/base/text.h"
#include "core/flight/review/session_review.h"
#include "core/station/review_alerts.h"
#include "core/station/scripts/script.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace binnacle {

using Severity = Event::Severity;

Station::Station(FamilyList families)
    : m_recording(families, m_repository)
    , m_fleet(std::move(families))
{
    connect(&m_timeline, &Timeline::sourcesChanged, this, &Station::shownSessionsChanged);
    connect(&m_timeline, &Timeline::sessionsChanged, this, &Station::shownSessionsChanged);
    connect(&m_recording, &LiveRecording::changed, this, &Station::followRecording);
    connect(&m_fleet, &Fleet::deviceAdded, this, &Station::watch);
    connect(&m_fleet, &Fleet::devicesChanged, this, &Station::shownSessionsChanged);
    // The call is queued, so that a device that is being replaced does not end the recording.
    const auto endRecordingIfAlone = [this] {
        if (m_fleet.isEmpty() && m_recording.isActive())
            m_recording.end();
    };
    connect(&m_fleet, &Fleet::devicesChanged, this, endRecordingIfAlone, Qt::QueuedConnection);
    connect(&m_recording, &LiveRecording::errorOccurred, this,
            [this](const QString &text) { m_alerts.raise(currentTime(), {}, text); });
    connect(&m_alerts, &Alerts::raised, this, [this](const Alert &alert) {
        emit noticeRaised(Severity::Fault,
                          (alert.device.isEmpty() ? QString() : alert.device + u": "_s) + alert.countedText());
    });
}

Station::~Station()
{
    m_recording.disconnect();
    m_fleet.disconnect();
    m_fleet.disconnectAll();
    m_timeline.disconnect();
}

void Station::watch(LiveSession *device)
{
    m_recording.add(device, m_purpose);
    ReviewAlerts::watch(*device, m_alerts);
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
            [&](const Address &known) { return checkCommands(commands, **m_fleet.families().find(known.kind)); });
        !checked)
        return errorOf(checked);
    Result<LiveSession *> device = m_fleet.connectTo(address);
    if (!device || commands.isEmpty())
        return device;
    const CompiledScript steps = compileCommands(commands, {*device});
    if (!steps)
        return tl::unexpected(steps.error().withLine());
    auto *script = new Script(*steps, {*device}, Script::Supervision::None, *device);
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

void Station::followRecording()
{
    const bool hasLogs = !m_timeline.logs().empty();
    if (hasLogs && !m_recording.isActive())
        m_timeline.setLive(false);
    // A recording that has ended or begun afresh stays on the timeline while the user is rewinding it alone.
    if (m_timeline.isLive() || hasLogs || !m_timeline.recording())
        m_timeline.setRecording(m_recording.replay());
}

void Station::seek(Timestamp time)
{
    startReplay();
    m_timeline.seek(time);
}

void Station::startReplay()
{
    if (m_timeline.hasData())
        m_timeline.setLive(false);
}

void Station::startDemo()
{
    const QScopedValueRollback purpose(m_purpose, LiveRecording::Purpose::Demo);
    for (const Family *family : m_fleet.families()) {
        const FamilyInfo &info = family->info();
        if (!info.hasSimulator() || !info.isInDemo)
            continue;
        const LiveSession *running = m_fleet.find(Address::parse(info.demoAddress)->deviceName());
        if (running && running->isSimulated())
            continue;
        if (const Result<LiveSession *> device = connectTo(info.demoAddress, info.demoCommands); !device)
            emit noticeRaised(Severity::Fault, device.error().message);
    }
    returnToLive();
}

void Station::openLog(const QString &path, std::optional<Duration> at)
{
    queueLog({path, at});
}

void Station::queueLog(const LogRequest &request)
{
    m_logsToOpen.push_back(request);
    openNextLog();
}

void Station::openNextLog()
{
    if (m_logsToOpen.empty() || m_openJob.isRunning())
        return;
    const LogRequest request = m_logsToOpen.front();
    const auto open = [this, request, definitions = m_fleet.definitions()](const JobControl & /*control*/) {
        Result<std::shared_ptr<Log>> log = Log::open(request.path, m_fleet.families(), {definitions});
        // Compiling definitions takes a while, so it is done here too.
        if (log)
            std::ignore = (*log)->devices();
        return log;
    };
    m_openJob.start(open, [this, request](const Result<std::shared_ptr<Log>> &log) {
        m_logsToOpen.pop_front();
        if (const Result<> added = log.and_then([&](const auto &opened) { return addLog(opened, request); }); !added) {
            emit noticeRaised(Severity::Fault, added.error().message);
            emit failedToOpen(added.error());
        }
        openNextLog();
    });
}

QString Station::sourceNameFor(const QString &path) const
{
    QStringList taken;
    for (const Replay *log : m_timeline.logs()) {
        if (QFileInfo(log->log()->file().path()) == QFileInfo(path))
            return log->sourceName();
        taken << log->sourceName();
    }
    const QString fileName = QFileInfo(path).fileName();
    QString name = fileName;
    for (int number = 2; taken.contains(name); ++number)
        name = u"%1 (%2)"_s.arg(fileName, QString::number(number));
    return name;
}

Result<> Station::addLog(const std::shared_ptr<Log> &log, const LogRequest &request)
{
    const QString name = sourceNameFor(request.path);
    const std::vector<Replay *> logs = m_timeline.logs();
    const bool isOpen = std::ranges::count(logs, name, &Replay::sourceName) > 0;
    if (request.isReload && !isOpen)
        return {};
    if (logs.size() == openLogLimit && !isOpen)
        return fail(tr("No more than %1 logs can be open at once. Close one first.").arg(openLogLimit));
    if (!request.isReload)
        m_focusedSource = name;
    const auto replay = std::make_shared<Replay>(log, m_repository, name);
    connect(replay->bookmarkStore(), &BookmarkStore::errorOccurred, this,
            [this](const QString &text) { emit noticeRaised(Severity::Warning, text); });
    m_timeline.addLog(replay);
    if (request.isReload)
        return {};
    m_timeline.setLive(false);
    followRecording();
    m_player.pause();
    m_player.setLoop(std::nullopt);
    m_timeline.seekFromStart(request.at.value_or(0s));
    if (!request.at && !isFlightLog(*log))
        m_player.play();
    emit logOpened(request.path);
    return {};
}

void Station::closeLog(const QString &sourceName)
{
    std::vector<Replay *> rest = m_timeline.logs();
    std::erase_if(rest, [&sourceName](const Replay *log) { return log->sourceName() == sourceName; });
    if (m_focusedSource == sourceName)
        m_focusedSource = rest.empty() ? QString() : rest.back()->sourceName();
    m_timeline.removeLog(sourceName);
    if (rest.empty())
        returnToLive();
}

void Station::closeLogs()
{
    for (const Replay *log : m_timeline.logs())
        m_timeline.removeLog(log->sourceName());
    returnToLive();
}

void Station::returnToLive()
{
    if (m_fleet.devices().empty() && !m_timeline.logs().empty()) {
        closeLogs();
        return;
    }
    m_focusedSource.clear();
    m_player.pause();
    m_timeline.setLive(true);
    followRecording();
}

void Station::addDefinitions(const Family &family, const QStringList &paths)
{
    // A check that is still running is dropped, so this one covers its files too.
    QStringList &wanted = m_wantedDefinitions[family.info().kind];
    wanted = paths.isEmpty() ? paths : wanted + paths;
    wanted.removeDuplicates();
    const auto check = [this, all = m_wantedDefinitions](const JobControl & /*control*/) {
        DefinitionPaths usable;
        QStringList errors;
        for (const Family *each : m_fleet.families()) {
            const QString kind = each->info().kind;
            for (const QString &path : all.value(kind)) {
                if (const auto checked = each->readAttachments({kind}, usable.value(kind) + QStringList{path}))
                    usable[kind] << path;
                else
                    errors << checked.error().message;
            }
        }
        return std::pair(usable, errors);
    };
    m_definitionsJob.start(check, [this](const std::pair<DefinitionPaths, QStringList> &checked) {
        for (const QString &error : checked.second)
            emit noticeRaised(Severity::Warning, tr("Definitions that you added are not in use: %1").arg(error));
        m_wantedDefinitions = checked.first;
        if (m_wantedDefinitions != m_fleet.definitions())
            useWantedDefinitions();
        emit definitionsLoaded();
    });
}

void Station::useWantedDefinitions()
{
    const DefinitionPaths before = m_fleet.definitions();
    m_fleet.setDefinitions(m_wantedDefinitions);
    if (m_timeline.logs().empty())
        returnToLive();
    for (const Replay *log : m_timeline.logs())
        queueLog({.path = log->log()->file().path(), .isReload = true});
    for (const LiveSession *device : m_fleet.devices()) {
        if (before.value(device->kind()) != m_wantedDefinitions.value(device->kind()))
            replace(device->settings().address.toStringWithPassword());
    }
}

std::vector<Session *> Station::shownSessions() const
{
    std::vector<Session *> sessions;
    if (!isReplaying())
        std::ranges::copy(m_fleet.devices(), std::back_inserter(sessions));
    for (const Replay *source : isReplaying() ? m_timeline.sources() : m_timeline.logs())
        std::ranges::copy(source->sessions(), std::back_inserter(sessions));
    return sessions;
}

Session *Station::sessionOf(const FieldReference &field) const
{
    std::vector<Session *> sessions = shownSessions();
    std::erase_if(sessions, [&field](const Session *each) {
        return each->kind() != field.kind && !each->family().info().derivedTopic.find(field.key.topic, field.key.field);
    });
    const auto keepOnly = [&sessions](const QString &wanted, const auto &nameOf) {
        if (std::ranges::count(sessions, wanted, nameOf) > 0)
            std::erase_if(sessions, [&](const Session *each) { return std::invoke(nameOf, each) != wanted; });
    };
    keepOnly(field.source, &Session::sourceName);
    keepOnly(m_focusedSource, &Session::sourceName);
    keepOnly(field.kind, &Session::kind);
    keepOnly(field.device, &Session::name);
    return sessions.size() == 1 ? sessions.front() : nullptr;
}

} // namespace binnacle
