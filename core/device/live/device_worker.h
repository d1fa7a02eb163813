#pragma once

#include "core/device/live/device_batch.h"
#include "core/device/live/packet_journal.h"
#include "core/link/deadline_timer.h"
#include "core/link/guard.h"

#include <atomic>

namespace binnacle {

/// Runs one device's link and controller on a thread of its own. Apart from `create()` and `requestStopAll()`,
/// call it only on that thread.
class DeviceWorker final : public QObject, private ControllerHost {
    Q_OBJECT

public:
    static Result<std::unique_ptr<DeviceWorker>> create(const Family &family, const DeviceSettings &settings);
    DeviceWorker(const Family &family, DeviceSettings settings);

    [[nodiscard]] const Tracker &tracker() const { return m_controller->tracker(); }

    void start();
    void recordTo(const std::shared_ptr<PacketJournal> &journal);
    void setSubscription(const Subscription &subscription) { m_collector.subscription = subscription; }
    /// The next batch is not sent until the last has been taken, so a slow GUI thread builds up no delay.
    void batchTaken();

    /// Catches up with the clock, then works the controller.
    void control(const std::function<void(Controller &, Timestamp)> &action);
    /// Any thread may call this. It takes effect before any command that is still in this thread's queue.
    void requestStopAll();
    /// Any thread may call this.
    [[nodiscard]] int stopRequestCount() const { return m_stopRequestCount; }
    /// Does nothing if another stop has been requested since the count was taken.
    void releaseStopAll(int stopRequestCount);
    /// Stops the robot, flushes and closes the link, and ends the thread.
    void shutDown();

signals:
    void batchReady(const std::shared_ptr<binnacle::DeviceBatch> &batch);
    void saveRequested(const QString &path, const binnacle::SharedBytes &content);

private:
    void write(ByteView bytes, PeerId peer) override { m_link->write(bytes, peer); }
    void setBaud(int baud) override { m_link->setBaud(baud); }
    void setControlLines(ControlLines lines) override { m_link->setControlLines(lines); }
    void setEmergencyStop(const StopSequence &stop) override;
    Result<> actOnSimulator(const QStringList &words) override { return m_link->actOnSimulator(words); }
    void saveFile(const QString &path, SharedBytes content) override { emit saveRequested(path, content); }
    void keep(const Packet &packet) override;
    void reply(const Reply &reply) override;
    RecordSink &sink() override { return m_collector; }

    Result<> makeLinks();
    void onOpened();
    void onFailed(const QString &reason);
    void onReceived(const Packet &packet);
    void startGuard();
    void onGuardFailed(const QString &reason);
    void recoverFromFreeze();
    void catchUp();
    void applyStopRequest();
    void publishAndRearmTimer();
    [[nodiscard]] LiveStatus status() const;
    [[nodiscard]] std::optional<Timestamp> nextBatchTime() const;
    void sendBatch();
    void finish();

    const Family &m_family;
    DeviceSettings m_settings;
    std::unique_ptr<Controller> m_controller;
    std::unique_ptr<Link> m_link;
    std::unique_ptr<Link> m_forwardingLink;
    std::unique_ptr<Guard> m_guard;
    std::shared_ptr<PacketJournal> m_journal;
    DeadlineTimer m_timer{this};

    Timestamp m_now;
    LiveStatus m_status;
    std::optional<Timestamp> m_reconnectTime;
    Duration m_reconnectDelay{};
    std::atomic_bool m_isStopRequested = false;
    std::atomic_int m_stopRequestCount = 0;
    bool m_isCatchingUp = false;
    bool m_isShuttingDown = false;

    BatchCollector m_collector;
    std::shared_ptr<const Presentation> m_presentation;
    Timestamp m_lastBatchTime;
    bool m_hasChanges = true;
    bool m_isBatchInFlight = false;
};

} // namespace binnacle
