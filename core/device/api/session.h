#pragma once

#include "core/device/api/schema.h"
#include "core/device/live/controller.h"
#include "core/series/field_reference.h"
#include "core/series/series.h"
#include "core/series/series_key.h"

#include <QObject>

namespace binnacle {

class Log;

/// Represents a device's state at one moment, as handed from a worker to the GUI thread.
struct Snapshot {
    Timestamp time;
    std::shared_ptr<const Tracker> tracker;
    std::shared_ptr<const Presentation> presentation;
};

/// Shows one device to the panels, live or replayed. It lives on the GUI thread and changes at display rate.
class Session : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Family &family() const { return m_family; }
    [[nodiscard]] const DeviceSettings &settings() const { return m_settings; }
    [[nodiscard]] QString kind() const { return m_settings.address.kind; }
    [[nodiscard]] QString name() const { return m_settings.address.deviceName(); }
    [[nodiscard]] bool isSimulated() const { return m_settings.address.transport == Transport::Simulator; }
    [[nodiscard]] virtual bool isLive() const = 0;
    /// Returns the name of the open log that the device is in. It is empty for the live devices and their recording.
    [[nodiscard]] virtual QString sourceName() const { return {}; }
    /// Returns what the user sees the device called. No two sessions that are shown together share a title.
    [[nodiscard]] virtual QString title() const { return name(); }
    [[nodiscard]] virtual Schema schema() const { return {m_family, m_snapshot.tracker}; }
    [[nodiscard]] FieldReference referenceTo(const SeriesKey &key) const { return {name(), kind(), key, sourceName()}; }
    /// A time on this session's clock, plus the offset, is that moment on the timeline.
    [[nodiscard]] virtual Duration timeOffset() const { return {}; }

    /// Returns the data's own clock. Take ages and rates from it, and read history only up to it.
    [[nodiscard]] Timestamp now() const { return m_snapshot.time; }

    /// Returns where the timeline begins. Times are shown as counted from there.
    [[nodiscard]] Timestamp startTime() const { return m_startTime; }
    void setStartTime(Timestamp time) { m_startTime = time; }

    /// The reference is valid until the next `updated()`.
    template <std::derived_from<Tracker> T = Tracker>
    [[nodiscard]] const T &tracker() const
    {
        return dynamic_cast<const T &>(*m_snapshot.tracker);
    }

    /// Returns the same tracker, for a caller that keeps it.
    template <std::derived_from<Tracker> T = Tracker>
    [[nodiscard]] std::shared_ptr<const T> sharedTracker() const
    {
        return std::dynamic_pointer_cast<const T>(m_snapshot.tracker);
    }

    /// Returns what `Family::present()` made, which may be null.
    template <std::derived_from<Presentation> T>
    [[nodiscard]] std::shared_ptr<const T> presentation() const
    {
        return std::dynamic_pointer_cast<const T>(m_snapshot.presentation);
    }

    /// Returns a field's raw values over time, which in a log run past `now()`. The series may still be loading, so
    /// read it afresh at each `updated()`.
    [[nodiscard]] virtual std::shared_ptr<const Series> series(const SeriesKey &key) = 0;
    /// Returns the same, for a series that the user has asked for. It loads even while the log is being indexed.
    [[nodiscard]] virtual std::shared_ptr<const Series> urgentSeries(const SeriesKey &key) { return series(key); }
    /// Until a log has been indexed, its schema may lack what comes later.
    [[nodiscard]] virtual bool isIndexing() const { return false; }
    /// Other reading of the log should wait while this holds, so that the timeline and the user's plots come first.
    [[nodiscard]] virtual bool hasUrgentWork() const { return false; }
    /// The events are in time order. In a log they run past `now()`.
    [[nodiscard]] virtual const std::deque<Event> &events() const = 0;
    /// Returns how many older events have been dropped from the front of `events()`.
    [[nodiscard]] virtual std::size_t droppedEventCount() const { return 0; }

    /// Returns the log or recording that holds this device's packets, if there is one, and the device's place in it.
    [[nodiscard]] std::pair<std::shared_ptr<const Log>, std::size_t> history() const { return m_history; }
    void setHistory(std::shared_ptr<const Log> log, std::size_t device) { m_history = {std::move(log), device}; }

    /// Returns why a command would be refused now, or nothing.
    [[nodiscard]] QString disabledReason(const QString &verb) const;
    /// A replay refuses every command.
    virtual CommandId submit(const Command &command) = 0;
    /// Starts or changes held motion, and renews its lease until `release()`.
    virtual void hold(const Command &command) = 0;
    virtual void release() = 0;

    /// Returns the share of full speed, 0 to 1, that the keys and sticks ask for.
    [[nodiscard]] double speedLimit() const { return m_speedLimit; }
    void setSpeedLimit(double share) { m_speedLimit = share; }

signals:
    void updated();
    /// This is always emitted from the event loop, never from within `submit()`.
    void replied(const binnacle::Reply &reply);

protected:
    Session(const Family &family, DeviceSettings settings, Snapshot first, QObject *parent = nullptr);

    void show(Snapshot snapshot);
    CommandId nextCommandId() { return CommandId(++m_commandCount); }
    void replyLater(const Reply &reply);

private:
    const Family &m_family;
    DeviceSettings m_settings;
    Snapshot m_snapshot;
    Timestamp m_startTime = m_snapshot.time;
    std::pair<std::shared_ptr<const Log>, std::size_t> m_history;
    std::uint64_t m_commandCount = 0;
    double m_speedLimit = 0.5;
};

} // namespace binnacle
