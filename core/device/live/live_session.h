#pragma once

#include "core/device/live/device_batch.h"
#include "core/device/live/packet_journal.h"

#include <QThread>
#include <QThreadPool>
#include <QTimer>

namespace binnacle {

class DeviceWorker;

/// Gives the GUI thread access to a device that a worker thread runs.
class LiveSession final : public Session {
    Q_OBJECT

public:
    static Result<std::unique_ptr<LiveSession>> create(const Family &family, const DeviceSettings &settings);
    LiveSession(const Family &family, const DeviceSettings &settings, std::unique_ptr<DeviceWorker> worker);
    /// Waits until the robot has been sent its stop. Call `close()` first so as not to wait.
    ~LiveSession() override;

    /// Answers with `opened()`, or with `failedToOpen()` and `closed()`.
    void open();
    void close();
    void waitUntilClosed();
    void recordTo(const std::shared_ptr<PacketJournal> &journal);

    [[nodiscard]] bool isLive() const override { return true; }
    [[nodiscard]] const LiveStatus &status() const { return m_status; }
    [[nodiscard]] std::shared_ptr<const Series> series(const SeriesKey &key) override;
    /// Returns the series that somebody holds.
    [[nodiscard]] std::map<SeriesKey, std::shared_ptr<Series>> heldSeries() const;
    [[nodiscard]] const std::deque<Event> &events() const override { return m_events; }
    [[nodiscard]] std::size_t droppedEventCount() const override { return m_droppedEventCount; }

    /// Held motion that is submitted rather than held lasts one second.
    CommandId submit(const Command &command) override;
    void hold(const Command &command) override;
    void release() override;
    /// Works as `submit()` does, but held motion lasts until `release()`.
    CommandId submitAndHold(const Command &command);

    /// Lets commands replace any file, as if each had `--force`.
    void setMayOverwrite(bool mayOverwrite) { m_mayOverwrite = mayOverwrite; }

    void stopAll();
    void releaseStopAll();

    void setRecordsWanted(bool isWanted);
    /// Calls must pair up.
    void watchTraffic(bool isWatching);

signals:
    void opened();
    void failedToOpen(const binnacle::Error &error);
    void closed();
    void statusChanged();
    /// The robot has been stopped, let go of, or taken over by the keys, so whatever was steering it must end.
    void interrupted();
    /// The program froze with this robot in motion. Stop all is now latched for it.
    void thawed();
    void eventRaised(const binnacle::Event &event);
    void recordsArrived(const std::vector<binnacle::Record> &records);
    void trafficArrived(const std::vector<binnacle::OwnedPacket> &packets);
    /// The series has only what arrives from now on, unless somebody fills in its past.
    void seriesStarted(const binnacle::SeriesKey &key, const std::shared_ptr<binnacle::Series> &series);

private:
    void post(std::function<void(DeviceWorker &)> action);
    void control(const std::function<void(Controller &, Timestamp)> &action);
    void dispatch(CommandId id, const Command &command);
    void sendSubscription();
    void apply(const std::shared_ptr<DeviceBatch> &batch);
    void raise(Event event);
    void save(const QString &path, const SharedBytes &content);
    void endLease();

    QThread m_thread;
    std::unique_ptr<DeviceWorker> m_worker;
    QThreadPool m_fileThread;
    QTimer m_leaseTimer;
    QTimer m_briefHoldTimer;
    std::optional<Command> m_held;
    /// Supervised motion has been asked for since the last stop.
    bool m_isSupervising = false;
    /// Counts stops, so that a command whose file was still being read is not run after one.
    int m_stopCount = 0;

    LiveStatus m_status;
    std::map<SeriesKey, std::weak_ptr<Series>> m_series;
    std::deque<Event> m_events;
    std::size_t m_droppedEventCount = 0;
    bool m_mayOverwrite = false;
    bool m_wantsRecords = false;
    int m_trafficWatchers = 0;
};

} // namespace binnacle
