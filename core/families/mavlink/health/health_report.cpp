#include "core/families/mavlink/health/health_report.h"

#include "core/base/text.h"
#include "core/families/mavlink/tracker/tracker.h"
#include "core/log/index/log_cursor.h"

#include <QFileInfo>

namespace binnacle::mavlink {

namespace {

/// Follows one source's frames, heartbeats and reports.
struct HealthFollower {
    /// Any frame shows that the link is up, whatever its kind.
    void addFrame(Timestamp time)
    {
        if (time - lastFrameTime > heartbeatTimeout)
            vehicle.outages.push_back({lastFrameTime, time});
        else if (heartbeat.isArmed())
            vehicle.armedTime += time - lastFrameTime;
        lastFrameTime = time;
    }

    void addStatus(Timestamp time, const SysStatus &status)
    {
        ++vehicle.reportCount;
        vehicle.reportsSensors = vehicle.reportsSensors || !status.masks.isEmpty();
        if (status.voltageV && (!vehicle.lowestVoltageV || *status.voltageV < vehicle.lowestVoltageV->value))
            vehicle.lowestVoltageV = {*status.voltageV, time};
        if (!vehicle.peakLoadPercent || status.loadPercent > vehicle.peakLoadPercent->value)
            vehicle.peakLoadPercent = {status.loadPercent, time};

        const std::size_t known = vehicle.history.changes().size();
        vehicle.history.add(time, status.masks, heartbeat.autopilot);
        for (const HealthHistory::Change &change : std::span(vehicle.history.changes()).subspan(known)) {
            if (const auto ended = openFaults.extract(change.bit)) {
                vehicle.faults[ended.mapped()].range.to = time;
                vehicle.faults[ended.mapped()].isOpen = false;
            }
            if (isFault(change.to)) {
                openFaults[change.bit] = vehicle.faults.size();
                vehicle.faults.push_back({change.bit, change.to, {time, time}});
            }
        }
        // Only a report that itself shows the fault counts: the last one before arming may be out of date by then.
        for (const auto &[bit, place] : openFaults) {
            vehicle.faults[place].range.to = time;
            vehicle.faults[place].wasArmed = vehicle.faults[place].wasArmed || heartbeat.isArmed();
        }
    }

    HealthReport::Vehicle vehicle;
    Heartbeat heartbeat;
    Timestamp lastFrameTime;
    std::map<int, std::size_t> openFaults;
};

class HealthGatherer final : public LogSink {
public:
    explicit HealthGatherer(const Log &log)
        : m_log(log)
    {
    }

    void addFrame(const Packet &packet, std::string_view /*topic*/, ByteView frame) override
    {
        m_frame = {frame};
        const auto follower = followers.find({device, m_frame.sender()});
        if (follower != followers.end() && packet.kind == PacketKind::Received)
            follower->second.addFrame(packet.time);
    }

    [[nodiscard]] bool wants(std::string_view topic) const override
    {
        return topic == "SYS_STATUS" || topic == "HEARTBEAT";
    }

    void addRecord(const Record &record) override
    {
        if (device >= m_devices.size())
            m_devices = m_log.devices();
        const auto *tracker = dynamic_cast<const MavlinkTracker *>(m_devices[device].firstState.get());
        if (!tracker)
            return;
        const Message message(*tracker->dialect()->find(m_frame.messageId()), m_frame.payload());
        HealthFollower &follower = followers[{device, m_frame.sender()}];
        follower.lastFrameTime = record.time;
        const std::size_t knownChanges = follower.vehicle.history.changes().size();
        if (record.topic == "HEARTBEAT")
            follower.heartbeat = Heartbeat::of(message);
        else
            follower.addStatus(record.time, SysStatus::of(message));
        m_changeCount += follower.vehicle.history.changes().size() - knownChanges;
    }

    [[nodiscard]] bool isFull() const { return followers.size() + m_changeCount >= HealthHistory::changeLimit; }

    void addEvent(const Event &event) override
    {
        if (!event.speaker.empty() && texts[device].size() < HealthHistory::changeLimit)
            texts[device].push_back(event);
    }

    void addBlock(const LogBlock &block) override
    {
        if (!block.entries.empty())
            span = TimeRange{span ? span->from : block.entries.front().at, block.entries.back().at};
    }

    std::map<std::pair<std::size_t, ComponentId>, HealthFollower> followers;
    std::map<std::size_t, std::vector<Event>> texts;
    std::optional<TimeRange> span;

private:
    const Log &m_log;
    std::vector<LogDevice> m_devices;
    std::size_t m_changeCount = 0;
    /// This is the frame of the record that follows.
    FrameView m_frame;
};

} // namespace

Result<HealthReport> HealthReport::of(const std::shared_ptr<const Log> &log, const std::stop_token &stop,
                                      const std::function<void(double)> &onProgress)
{
    HealthGatherer gatherer(*log);
    LogCursor cursor(log);
    while (!stop.stop_requested() && cursor.playBlock(gatherer)) {
        if (onProgress)
            onProgress(cursor.progress());
        if (gatherer.isFull())
            return fail(Text::tr("%1 holds over %2 sources and sensor changes, which is more than a report can list")
                            .arg(log->file().path(), QString::number(HealthHistory::changeLimit)));
    }
    cursor.fireDeadlines(cursor.time(), gatherer);
    const std::vector<LogDevice> devices = log->devices();
    std::map<std::size_t, std::unique_ptr<Tracker>> lastStates;

    HealthReport report{QFileInfo(log->file().path()).fileName(), log->packets().facts().hasClock,
                        gatherer.span.value_or(TimeRange())};
    for (auto &[key, follower] : gatherer.followers) {
        const auto &[device, id] = key;
        if (follower.vehicle.reportCount == 0)
            continue;
        Vehicle &vehicle = report.vehicles.emplace_back(std::move(follower.vehicle));
        vehicle.id = id;
        if (report.span.to - follower.lastFrameTime > heartbeatTimeout)
            vehicle.outages.push_back({follower.lastFrameTime, report.span.to});
        vehicle.device = devices[device].settings.address.deviceName();
        for (Fault &fault : vehicle.faults)
            fault.nearbyTexts = textsNear(gatherer.texts[device], id.origin().label(), fault.range.from);
        std::unique_ptr<Tracker> &last = lastStates[device];
        if (!last)
            last = cursor.stateAt(device, cursor.time());
        const Component *known = dynamic_cast<const MavlinkTracker &>(*last).find(id);
        const Component component = known ? *known : Component{id};
        vehicle.name = component.name();
        vehicle.framesReceived = component.loss.received();
        vehicle.framesLost = component.loss.lost();
    }
    return report;
}

bool HealthReport::hasFault(bool isStrict) const
{
    return std::ranges::any_of(vehicles, [isStrict](const Vehicle &vehicle) {
        return std::ranges::any_of(vehicle.faults,
                                   [isStrict](const Fault &fault) { return isStrict || fault.wasArmed; });
    });
}

} // namespace binnacle::mavlink
