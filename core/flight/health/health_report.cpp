#include "core/flight/health/health_report.h"

#include "core/base/text.h"
#include "core/flight/flight_tracker.h"
#include "core/log/index/log_cursor.h"

#include <QFileInfo>

namespace binnacle {

namespace {

/// Hands each device's results to the feed of its family.
class HealthGatherer final : public LogSink {
public:
    struct Device {
        HealthFollowers followers;
        /// A device that has no vehicles keeps this one, which takes nothing.
        std::unique_ptr<HealthFeed> feed = std::make_unique<HealthFeed>();
        std::vector<Event> texts;
    };

    explicit HealthGatherer(const Log &log)
        : m_log(log)
    {
    }

    [[nodiscard]] bool wants(std::string_view topic) const override { return devices[device].feed->wants(topic); }
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }
    void addRecord(const Record &record) override { devices[device].feed->addRecord(record); }

    void addFrame(const Packet &packet, std::string_view topic, ByteView frame) override
    {
        devices[device].feed->addFrame(packet, topic, frame);
    }

    void addEvent(const Event &event) override
    {
        if (event.speaker && devices[device].texts.size() < HealthHistory::changeLimit)
            devices[device].texts.push_back(event);
    }

    void addBlock(const LogBlock &block) override
    {
        if (!block.entries.empty())
            span = TimeRange{span ? span->from : block.entries.front().at, block.entries.back().at};
        const std::vector<LogDevice> known = m_log.devices();
        for (const LogDevice &each : std::span(known).subspan(devices.size())) {
            Device &added = devices.emplace_back();
            if (const auto *tracker = dynamic_cast<const FlightTracker *>(each.firstState.get()))
                added.feed = tracker->makeHealthFeed(added.followers);
        }
    }

    /// Counting visits every source, so with many it is done only now and then, unless it `isFinal`.
    [[nodiscard]] bool isFull(bool isFinal)
    {
        constexpr std::size_t sourcesPerBlock = 2000;
        if (!isFinal && ++m_uncountedBlocks * sourcesPerBlock < m_count)
            return false;
        m_uncountedBlocks = m_count = 0;
        for (const Device &each : devices) {
            for (const auto &[origin, follower] : each.followers)
                m_count += 1 + follower.vehicle().history.changes().size();
        }
        return m_count >= HealthHistory::changeLimit;
    }

    std::deque<Device> devices;
    std::optional<TimeRange> span;

private:
    const Log &m_log;
    std::size_t m_count = 0;
    std::size_t m_uncountedBlocks = 0;
};

} // namespace

Result<HealthReport> HealthReport::of(const std::shared_ptr<const Log> &log, const std::stop_token &stop,
                                      const std::function<void(double)> &onProgress)
{
    HealthGatherer gatherer(*log);
    LogCursor cursor(log);
    while (!stop.stop_requested() && !gatherer.isFull(false) && cursor.playBlock(gatherer)) {
        if (onProgress)
            onProgress(cursor.progress());
    }
    if (gatherer.isFull(true))
        return fail(Text::tr("%1 holds over %2 sources and sensor changes, which is more than a report can list")
                        .arg(log->file().path(), QString::number(HealthHistory::changeLimit)));
    cursor.fireDeadlines(cursor.time(), gatherer);
    const std::vector<LogDevice> devices = log->devices();

    HealthReport report{QFileInfo(log->file().path()).fileName(), log->packets().facts().hasClock,
                        gatherer.span.value_or(TimeRange())};
    for (std::size_t i = 0; i < gatherer.devices.size(); ++i) {
        HealthGatherer::Device &device = gatherer.devices[i];
        device.feed->finish();
        const std::unique_ptr<Tracker> last = cursor.stateAt(i, cursor.time());
        for (auto &[origin, follower] : device.followers) {
            if (follower.vehicle().reportCount == 0)
                continue;
            const auto &tracker = dynamic_cast<const FlightTracker &>(*last);
            Vehicle &vehicle = report.vehicles.emplace_back(follower.takeVehicle(report.span.to));
            vehicle.device = devices[i].settings.address.deviceName();
            vehicle.origin = origin;
            vehicle.name = tracker.vehicleName(origin);
            vehicle.frames = tracker.statusOf(origin).frames;
            vehicle.areSensorsInferred = tracker.infersSensors();
            for (Fault &fault : vehicle.faults)
                fault.nearbyTexts = textsNear(device.texts, origin.label(), fault.range.from);
        }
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

} // namespace binnacle
