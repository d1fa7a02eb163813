#include "core/device/live/device_worker.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/device/live/device_link.h"
#include "core/link/simulator_link.h"
#include "core/link/udp_link.h"

#include <QThread>

namespace binnacle {

namespace {

using LinkState = LiveStatus::LinkState;

constexpr Duration displayInterval = 40ms;
/// With nothing new, a batch still goes out now and then, so that ages keep counting.
constexpr Duration idleInterval = 250ms;
constexpr Duration firstReconnectDelay = 250ms;
constexpr Duration longestReconnectDelay = 4s;

} // namespace

Result<std::unique_ptr<DeviceWorker>> DeviceWorker::create(const Family &family, const DeviceSettings &settings)
{
    auto worker = std::make_unique<DeviceWorker>(family, settings);
    Result<std::unique_ptr<Controller>> controller = Controller::create(family, settings, *worker);
    if (!controller)
        return errorOf(controller);
    worker->m_controller = std::move(*controller);
    return worker;
}

DeviceWorker::DeviceWorker(const Family &family, DeviceSettings settings)
    : m_family(family)
    , m_settings(std::move(settings))
{
    connect(&m_timer, &QTimer::timeout, this, &DeviceWorker::catchUp);
}

void DeviceWorker::start()
{
    qCInfo(lcWorker) << "starting" << m_settings.address.toRedactedString();
    if (const Result<> made = makeLinks(); !made) {
        qCInfo(lcWorker) << "the address of" << m_settings.address.deviceName() << "cannot be used";
        m_collector.batch.openFailure = made.error();
        finish();
        return;
    }
    m_now = currentTime();
    m_link->open();
    if (m_forwardingLink && m_status.link != LinkState::Closed)
        m_forwardingLink->open();
    publishAndRearmTimer();
}

Result<> DeviceWorker::makeLinks()
{
    Result<std::unique_ptr<Link>> link = makeLink(m_family, m_settings);
    if (!link)
        return errorOf(link);
    m_link = std::move(*link);
    connect(m_link.get(), &Link::opened, this, &DeviceWorker::onOpened);
    connect(m_link.get(), &Link::failed, this, &DeviceWorker::onFailed);
    connect(m_link.get(), &Link::received, this, &DeviceWorker::onReceived);
    if (const auto *simulated = qobject_cast<SimulatorLink *>(m_link.get()))
        connect(simulated, &SimulatorLink::needsAttention, this, &DeviceWorker::catchUp);

    const Result<std::optional<Forwarding>> forwarding = m_family.forwardingFor(m_settings.address);
    if (!forwarding || !*forwarding)
        return forwarding.map([](const auto &) {});
    const auto &[target, allowsUplink] = **forwarding;
    m_forwardingLink = std::make_unique<UdpLink>(UdpLink::Role::Call, target.host, target.port);
    connect(m_forwardingLink.get(), &Link::failed, this, [this](const QString &reason) {
        m_collector.addEvent(
            {currentTime(), Event::Severity::Fault, "forwarding_failed", Text::trNoop("Cannot forward: %1"), {reason}});
    });
    if (allowsUplink) {
        connect(m_forwardingLink.get(), &Link::received, this, [this](const Packet &packet) {
            control([&packet](Controller &controller, Timestamp now) { controller.relay(now, packet.bytes); });
        });
    }
    return {};
}

void DeviceWorker::recordTo(const std::shared_ptr<PacketJournal> &journal)
{
    m_journal = journal;
    if (m_journal)
        m_journal->begin(tracker());
}

void DeviceWorker::onOpened()
{
    qCInfo(lcLink) << m_settings.address.deviceName() << "is open";
    m_now = currentTime();
    m_link->advance(m_now);
    m_status.link = LinkState::Open;
    startGuard();
    m_controller->linkOpened(m_now);
    if (m_status.isStopLatched)
        m_isStopRequested = true;
    applyStopRequest();
    publishAndRearmTimer();
}

void DeviceWorker::startGuard()
{
    if (!m_family.info().isDriven || !m_link->descriptor())
        return;
    m_guard = std::make_unique<Guard>(*m_link);
    // The connection is queued, because catching up can close the link and so destroy the guard.
    connect(m_guard.get(), &Guard::stopSent, this, &DeviceWorker::catchUp, Qt::QueuedConnection);
    connect(m_guard.get(), &Guard::failed, this, &DeviceWorker::onGuardFailed);
    if (const Result<> started = m_guard->start(); started)
        m_status.guardFailure.reset();
    else
        onGuardFailed(started.error().message);
}

void DeviceWorker::onGuardFailed(const QString &reason)
{
    qCInfo(lcWorker) << m_settings.address.deviceName() << "has no guard:" << reason;
    const Event failure{currentTime(),
                        Event::Severity::Fault,
                        "guard_failed",
                        Text::trNoop("If Binnacle crashes or freezes, nothing will stop the robot: %1"),
                        {reason}};
    if (std::exchange(m_status.guardFailure, failure.text()) != failure.text())
        m_collector.addEvent(failure);
}

void DeviceWorker::setEmergencyStop(const StopSequence &stop)
{
    if (m_guard)
        m_guard->setStop(stop);
}

// This runs before the driver does, so that a program that thaws does not resume motion.
void DeviceWorker::recoverFromFreeze()
{
    const std::optional<StopSequence> sentByGuard = m_guard ? m_guard->recoverFromFreeze() : std::nullopt;
    if (!sentByGuard)
        return;
    m_now = currentTime();
    qCInfo(lcWorker) << m_settings.address.deviceName() << "has thawed after a freeze in motion";
    m_controller->noteFreeze(m_now, *sentByGuard);
    m_collector.batch.hasFrozen = true;
    ++m_stopRequestCount;
    m_isStopRequested = true;
    applyStopRequest();
}

void DeviceWorker::onFailed(const QString &reason)
{
    qCInfo(lcLink) << m_settings.address.deviceName() << "failed:" << reason;
    m_guard.reset();
    m_now = currentTime();
    if (m_status.link == LinkState::Opening) {
        m_collector.batch.openFailure = Error{reason};
        finish();
        return;
    }
    if (m_status.link == LinkState::Closed)
        return;
    m_controller->linkLost(m_now, reason);
    m_status.link = LinkState::Reconnecting;
    m_reconnectDelay = std::clamp(2 * m_reconnectDelay, firstReconnectDelay, longestReconnectDelay);
    m_reconnectTime = m_now + m_reconnectDelay;
    publishAndRearmTimer();
}

void DeviceWorker::onReceived(const Packet &packet)
{
    // Only an answer ends the back-off: a server that accepts and hangs up at once must not be hammered.
    m_reconnectDelay = {};
    recoverFromFreeze();
    m_now = std::max(m_now, packet.time);
    applyStopRequest();
    m_controller->receive(packet);
    if (!m_isCatchingUp)
        publishAndRearmTimer();
}

// Steps through each deadline that has passed, so that an in-process simulator and its driver keep their order.
void DeviceWorker::catchUp()
{
    Q_ASSERT(QThread::currentThread() == thread());
    if (m_status.link == LinkState::Closed || std::exchange(m_isCatchingUp, true))
        return;
    recoverFromFreeze();
    const Timestamp now = currentTime();
    const bool stepsSimulator =
        m_settings.address.transport == Transport::Simulator && now - m_now <= SimulatorClock::longestCatchUp;
    do {
        const Timestamp next =
            stepsSimulator ? *earliest({now, m_link->nextDeadline(), m_controller->nextDeadline()}) : now;
        m_now = std::clamp(next, std::min(m_now + 1us, now), now);
        m_link->advance(m_now);
        m_controller->advance(m_now);
    } while (m_now < now);
    m_isCatchingUp = false;

    applyStopRequest();
    if (isDue(m_reconnectTime, now) && !m_isShuttingDown) {
        m_reconnectTime.reset();
        m_link->open();
    }
    publishAndRearmTimer();
}

void DeviceWorker::control(const std::function<void(Controller &, Timestamp)> &action)
{
    catchUp();
    if (m_status.link == LinkState::Closed)
        return;
    action(*m_controller, m_now);
    publishAndRearmTimer();
}

void DeviceWorker::requestStopAll()
{
    ++m_stopRequestCount;
    m_isStopRequested = true;
    QMetaObject::invokeMethod(this, &DeviceWorker::catchUp, Qt::QueuedConnection);
}

void DeviceWorker::applyStopRequest()
{
    if (!m_isStopRequested.load(std::memory_order_relaxed) || !m_isStopRequested.exchange(false))
        return;
    const Result<> stopped = m_controller->stopAll(m_now);
    m_status.isStopLatched = true;
    m_status.stopFailure = stopped ? std::nullopt : std::optional(stopped.error().message);
    m_hasChanges = true;
}

void DeviceWorker::releaseStopAll(int stopRequestCount)
{
    control([this, stopRequestCount](Controller &controller, Timestamp) {
        if (stopRequestCount != m_stopRequestCount)
            return;
        controller.unlatch();
        m_status.isStopLatched = false;
        m_status.stopFailure.reset();
        m_hasChanges = true;
    });
}

void DeviceWorker::shutDown()
{
    control([this](Controller &controller, Timestamp now) {
        m_isShuttingDown = true;
        controller.shutDown(now);
    });
}

void DeviceWorker::keep(const Packet &packet)
{
    m_hasChanges = true;
    m_collector.addTraffic(packet);
    if (m_journal)
        m_journal->append(packet);
    if (m_forwardingLink && packet.kind == PacketKind::Received)
        m_forwardingLink->write(packet.bytes, PeerId::Any);
}

void DeviceWorker::reply(const Reply &reply)
{
    m_hasChanges = true;
    m_collector.batch.replies.push_back(reply);
}

void DeviceWorker::batchTaken()
{
    m_isBatchInFlight = false;
    publishAndRearmTimer();
}

void DeviceWorker::publishAndRearmTimer()
{
    if (m_status.link == LinkState::Closed)
        return;
    if (m_controller->isShutdownComplete()) {
        m_controller->linkClosed(m_now);
        finish();
        return;
    }
    if (isDue(nextBatchTime(), m_now))
        sendBatch();
    m_timer.aimAt(earliest({m_link->nextDeadline(), m_controller->nextDeadline(), m_reconnectTime, nextBatchTime()}));
}

LiveStatus DeviceWorker::status() const
{
    LiveStatus status = m_status;
    status.isReady = m_controller->isReady();
    status.motion = m_controller->motion();
    status.mayStillBeMoving = m_controller->mayStillBeMoving();
    status.stopLimitation = m_controller->stopLimitation();
    return status;
}

std::optional<Timestamp> DeviceWorker::nextBatchTime() const
{
    if (m_isBatchInFlight)
        return std::nullopt;
    // A script is waiting for each reply.
    if (!m_collector.batch.replies.empty())
        return m_now;
    return m_lastBatchTime + (m_hasChanges ? displayInterval : idleInterval);
}

void DeviceWorker::sendBatch()
{
    auto batch = std::make_shared<DeviceBatch>(m_collector.take());
    m_presentation = m_family.present(tracker(), m_presentation);
    batch->snapshot = {m_now, tracker().clone(), m_presentation};
    batch->status = status();
    m_lastBatchTime = m_now;
    m_hasChanges = false;
    m_isBatchInFlight = true;
    emit batchReady(batch);
}

void DeviceWorker::finish()
{
    qCInfo(lcWorker) << m_settings.address.deviceName() << "has shut down";
    m_status.link = LinkState::Closed;
    m_timer.stop();
    m_guard.reset();
    for (std::unique_ptr<Link> *link : {&m_link, &m_forwardingLink}) {
        if (!*link)
            continue;
        (*link)->disconnect(this);
        (*link)->close();
        // We may be inside one of its signals.
        link->release()->deleteLater();
    }
    m_journal.reset();
    sendBatch();
    thread()->quit();
}

} // namespace binnacle
