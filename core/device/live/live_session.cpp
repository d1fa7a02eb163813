#include "core/device/live/live_session.h"

#include "core/base/text.h"
#include "core/device/live/device_worker.h"
#include "core/platform/files.h"

#include <QFile>

namespace binnacle {

namespace {
constexpr auto leaseRenewalInterval = 75ms;
constexpr std::size_t liveEventLimit = 10'000;
constexpr qint64 commandFileLimitBytes = 1 << 20;

Result<> checkReplaceable(const Command &command, const Parameter &parameter)
{
    QFile file(command.arguments.first());
    const bool isForced = command.arguments.size() > 1;
    if (isForced || file.size() == 0
        || (openForReading(file) && parameter.isSameKindOfFile(file.read(commandFileLimitBytes))))
        return {};
    return fail(Text::tr("%1 exists, and is another kind of file. Add --force to replace it.").arg(file.fileName()));
}

/// Does the disk work that a command needs before the driver sees it.
Result<Command> prepareFiles(Command command, const CommandSpec &spec)
{
    if (spec.hasFile(Parameter::Type::OutputFile))
        return checkReplaceable(command, spec.parameters.front()).map([&command] { return command; });
    return readFile(command.arguments.first(), commandFileLimitBytes).map([&command](const Bytes &content) {
        command.file = SharedBytes(content);
        return command;
    });
}

} // namespace

Result<std::unique_ptr<LiveSession>> LiveSession::create(const Family &family, const DeviceSettings &settings)
{
    Result<std::unique_ptr<DeviceWorker>> worker = DeviceWorker::create(family, settings);
    if (!worker)
        return errorOf(worker);
    return std::make_unique<LiveSession>(family, settings, std::move(*worker));
}

LiveSession::LiveSession(const Family &family, const DeviceSettings &settings, std::unique_ptr<DeviceWorker> worker)
    : Session(family, settings, {currentTime(), worker->tracker().clone()})
    , m_worker(std::move(worker))
{
    m_thread.setObjectName(name());
    m_fileThread.setMaxThreadCount(1);
    m_worker->moveToThread(&m_thread);
    connect(m_worker.get(), &DeviceWorker::batchReady, this, &LiveSession::apply);
    connect(m_worker.get(), &DeviceWorker::saveRequested, this, &LiveSession::save);
    connect(&m_thread, &QThread::finished, this, &LiveSession::closed);

    m_leaseTimer.setTimerType(Qt::PreciseTimer);
    m_leaseTimer.setInterval(leaseRenewalInterval);
    connect(&m_leaseTimer, &QTimer::timeout, this, [this] { control(&Controller::renewLease); });
    m_briefHoldTimer.setSingleShot(true);
    connect(&m_briefHoldTimer, &QTimer::timeout, this, &LiveSession::release);
}

LiveSession::~LiveSession()
{
    close();
    waitUntilClosed();
}

void LiveSession::waitUntilClosed()
{
    m_thread.wait();
    m_fileThread.waitForDone();
}

void LiveSession::open()
{
    post(&DeviceWorker::start);
    m_thread.start();
}

void LiveSession::close()
{
    endLease();
    post(&DeviceWorker::shutDown);
}

void LiveSession::recordTo(const std::shared_ptr<PacketJournal> &journal)
{
    post([journal](DeviceWorker &worker) { worker.recordTo(journal); });
}

void LiveSession::post(std::function<void(DeviceWorker &)> action)
{
    DeviceWorker *worker = m_worker.get();
    QMetaObject::invokeMethod(
        worker, [worker, run = std::move(action)] { run(*worker); }, Qt::QueuedConnection);
}

void LiveSession::control(const std::function<void(Controller &, Timestamp)> &action)
{
    post([action](DeviceWorker &worker) { worker.control(action); });
}

CommandId LiveSession::submit(const Command &command)
{
    if (const auto spec = family().findCommand(command.verb); spec && (*spec)->motion != Motion::None)
        emit interrupted();
    const CommandId id = submitAndHold(command);
    if (m_held == command)
        m_briefHoldTimer.start(1s);
    return id;
}

void LiveSession::hold(const Command &command)
{
    emit interrupted();
    if (m_held != command || m_briefHoldTimer.isActive())
        submitAndHold(command);
}

CommandId LiveSession::submitAndHold(const Command &command)
{
    const CommandId id = nextCommandId();
    const CommandSpec *spec = family().findCommand(command.verb).value_or(nullptr);
    // The controller words the refusal. A command that is mistyped must not touch the lease of the motion under way.
    if (!spec || !spec->parse(command)) {
        dispatch(id, command);
        return id;
    }
    if (spec->motion == Motion::Held) {
        m_briefHoldTimer.stop();
        m_held = command;
    }
    m_isSupervising = m_isSupervising || spec->motion == Motion::Supervised;
    if ((m_held || m_isSupervising) && !m_leaseTimer.isActive())
        m_leaseTimer.start();
    if (command.verb == u"stop")
        endLease();
    const bool needsDisk = (spec->hasFile(Parameter::Type::InputFile) && !command.file)
        || (spec->hasFile(Parameter::Type::OutputFile) && !m_mayOverwrite);
    if (!needsDisk) {
        dispatch(id, command);
        return id;
    }
    m_fileThread.start([this, id, command, spec, stopCount = m_stopCount] {
        QMetaObject::invokeMethod(this, [this, id, prepared = prepareFiles(command, *spec), stopCount] {
            if (!prepared)
                emit replied({id, errorOf(prepared)});
            else if (stopCount != m_stopCount)
                emit replied({id, fail(tr("Stopped before it was done"))});
            else
                dispatch(id, *prepared);
        });
    });
    return id;
}

void LiveSession::dispatch(CommandId id, const Command &command)
{
    control([id, command](Controller &controller, Timestamp now) { controller.submit(now, id, command); });
}

void LiveSession::release()
{
    if (!std::exchange(m_held, std::nullopt))
        return;
    // The robot may have refused the held command, and then the supervised motion before it goes on.
    if (!m_isSupervising)
        m_leaseTimer.stop();
    m_briefHoldTimer.stop();
    control(&Controller::release);
    emit interrupted();
}

void LiveSession::endLease()
{
    ++m_stopCount;
    m_held.reset();
    m_isSupervising = false;
    m_leaseTimer.stop();
    m_briefHoldTimer.stop();
    emit interrupted();
}

void LiveSession::stopAll()
{
    m_worker->requestStopAll();
    endLease();
}

void LiveSession::releaseStopAll()
{
    post([count = m_worker->stopRequestCount()](DeviceWorker &worker) { worker.releaseStopAll(count); });
}

std::shared_ptr<const Series> LiveSession::series(const SeriesKey &key)
{
    std::shared_ptr<Series> series = m_series[key].lock();
    if (!series) {
        m_series[key] = series = std::make_shared<Series>();
        sendSubscription();
        emit seriesStarted(key, series);
    }
    return series;
}

std::map<SeriesKey, std::shared_ptr<Series>> LiveSession::heldSeries() const
{
    std::map<SeriesKey, std::shared_ptr<Series>> held;
    for (const auto &[key, series] : m_series) {
        if (!series.expired())
            held[key] = series.lock();
    }
    return held;
}

void LiveSession::setRecordsWanted(bool isWanted)
{
    m_wantsRecords = isWanted;
    sendSubscription();
}

void LiveSession::watchTraffic(bool isWatching)
{
    m_trafficWatchers += isWatching ? 1 : -1;
    Q_ASSERT(m_trafficWatchers >= 0);
    sendSubscription();
}

void LiveSession::sendSubscription()
{
    Subscription subscription{{}, m_wantsRecords, m_trafficWatchers > 0};
    for (const auto &[key, series] : m_series)
        subscription.series.push_back(key);
    post([subscription](DeviceWorker &worker) { worker.setSubscription(subscription); });
}

void LiveSession::apply(const std::shared_ptr<DeviceBatch> &batch)
{
    const bool wasOpening = m_status.link == LiveStatus::LinkState::Opening;
    if (std::exchange(m_status, batch->status) != batch->status)
        emit statusChanged();
    for (const auto &[key, samples] : batch->samples) {
        if (const std::shared_ptr<Series> series = m_series[key].lock()) {
            for (const Sample &sample : samples)
                series->append(sample);
        }
    }
    if (std::erase_if(m_series, [](const auto &entry) { return entry.second.expired(); }) > 0)
        sendSubscription();

    if (batch->openFailure)
        emit failedToOpen(*batch->openFailure);
    else if (wasOpening && m_status.link != LiveStatus::LinkState::Opening)
        emit opened();
    if (!batch->records.empty())
        emit recordsArrived(batch->records);
    if (!batch->traffic.empty())
        emit trafficArrived(batch->traffic);
    for (const Event &event : batch->events)
        raise(event);
    if (batch->hasFrozen)
        emit thawed();
    if (batch->droppedCount > 0)
        raise({batch->snapshot->time,
               Event::Severity::Warning,
               "display_behind",
               Text::trNoop("The display fell behind and left out %1 values"),
               {QString::number(batch->droppedCount)}});
    show(*batch->snapshot);
    for (const Reply &reply : batch->replies)
        emit replied(reply);
    post(&DeviceWorker::batchTaken);
}

void LiveSession::raise(Event event)
{
    // Readers search the list by time, and an event of the worker's own can be stamped ahead of the tracker's.
    if (!m_events.empty())
        event.time = std::max(event.time, m_events.back().time);
    if (m_events.size() == liveEventLimit) {
        m_events.pop_front();
        ++m_droppedEventCount;
    }
    m_events.push_back(event);
    emit eventRaised(event);
}

void LiveSession::save(const QString &path, const SharedBytes &content)
{
    m_fileThread.start([this, path, content] {
        if (const Result<> saved = writeFile(path, *content); !saved)
            QMetaObject::invokeMethod(this, [this, saved] { emit replied({CommandId(), errorOf(saved)}); });
    });
}

} // namespace binnacle
