#include "core/flight/review/log_review.h"

#include "core/flight/flight_tracker.h"
#include "core/flight/review/flight_data_gatherer.h"
#include "core/log/index/log_cursor.h"

namespace binnacle {

namespace {

/// Hands each device's results to a gatherer of its own.
class ReviewSink final : public LogSink {
public:
    explicit ReviewSink(const Log &log)
        : m_log(log)
    {
    }

    [[nodiscard]] bool wants(std::string_view topic) const override
    {
        return gatherers[device] && gatherers[device]->wants(topic);
    }
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }

    void addRecord(const Record &record) override
    {
        if (gatherers[device])
            gatherers[device]->addRecord(record);
    }

    void addEvent(const Event &event) override
    {
        if (gatherers[device])
            gatherers[device]->addEvent(event);
    }

    void addBlock(const LogBlock &block) override
    {
        if (!block.entries.empty())
            span = TimeRange{span ? span->from : block.entries.front().at, block.entries.back().at};
        unreadableBytes += block.unreadableBytes();
        std::ranges::copy_if(block.remarks, std::back_inserter(bookmarks),
                             [](const Remark &remark) { return remark.kind == Remark::Kind::Bookmark; });
        const std::vector<LogDevice> known = m_log.devices();
        for (const LogDevice &each : std::span(known).subspan(gatherers.size())) {
            const bool hasVehicles = dynamic_cast<const FlightTracker *>(each.firstState.get()) != nullptr;
            gatherers.push_back(hasVehicles ? std::make_unique<FlightDataGatherer>(each.family->info().derivedTopic)
                                            : nullptr);
        }
    }

    /// A device that cannot have vehicles has none.
    std::vector<std::unique_ptr<FlightDataGatherer>> gatherers;
    std::optional<TimeRange> span;
    std::uint64_t unreadableBytes = 0;
    std::vector<Remark> bookmarks;

private:
    const Log &m_log;
};

} // namespace

Result<LogReview> LogReview::of(const std::shared_ptr<const Log> &log, const JobControl &control)
{
    ReviewSink sink(*log);
    LogCursor cursor(log, LogCursor::Reading::Ahead);
    if (!cursor.playAll(sink, control.stop, control.onProgress))
        return fail(Text::tr("The review was stopped."));
    LogReview review{log, log->file().path(), log->packets().facts(), sink.span.value_or(TimeRange()),
                     {},  log->caveats(),     sink.bookmarks};
    if (sink.unreadableBytes > 0)
        review.notes << Text::tr("%1 bytes of the log could not be read.").arg(sink.unreadableBytes);
    for (std::size_t device = 0; device < sink.gatherers.size(); ++device) {
        const std::unique_ptr<FlightDataGatherer> gatherer = std::move(sink.gatherers[device]);
        if (!gatherer)
            continue;
        if (gatherer->hasOverflowed())
            return fail(Text::tr("%1 holds over %2 sources or %3 events, which is more than a review can cover")
                            .arg(review.path, QString::number(FlightDataGatherer::sourceLimit),
                                 QString::number(FlightDataGatherer::eventLimit)));
        for (FlightData &data : gatherer->vehiclesOf(*cursor.stateAt(device, cursor.time()))) {
            data.isOngoing = log->isGrowing();
            review.vehicles.push_back(VehicleReview::of(std::move(data)));
            review.vehicles.back().device = device;
        }
    }
    return review;
}

Result<LogReview> LogReview::ofFile(const QString &path, const FamilyList &families, const LogOptions &options,
                                    const JobControl &control)
{
    return Log::open(path, families, options).and_then([&control](const std::shared_ptr<Log> &log) {
        return of(log, control);
    });
}

int LogReview::countOf(Finding::Severity severity) const
{
    int count = 0;
    for (const VehicleReview &vehicle : vehicles)
        count += vehicle.countOf(severity);
    return count;
}

} // namespace binnacle
