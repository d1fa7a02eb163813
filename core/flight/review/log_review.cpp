#include "core/flight/review/log_review.h"

#include "core/base/parallel.h"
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
        return gatherers[device] && !gatherers[device]->hasOverflowed() && gatherers[device]->wants(topic);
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
        addNewDevices();
    }

    void addNewDevices()
    {
        const std::vector<LogDevice> known = m_log.devices();
        for (const LogDevice &each : std::span(known).subspan(gatherers.size())) {
            const bool hasVehicles = dynamic_cast<const FlightTracker *>(each.firstState.get()) != nullptr;
            gatherers.push_back(hasVehicles ? std::make_unique<FlightDataGatherer>(each.family->info().derivedTopic)
                                            : nullptr);
        }
    }

    void continueWith(ReviewSink &later)
    {
        gatherers.resize(std::max(gatherers.size(), later.gatherers.size()));
        for (std::size_t i = 0; i < later.gatherers.size(); ++i) {
            if (gatherers[i])
                gatherers[i]->continueWith(std::move(*later.gatherers[i]));
            else
                gatherers[i] = std::move(later.gatherers[i]);
        }
        if (later.span)
            span = TimeRange{span.value_or(*later.span).from, later.span->to};
        unreadableBytes += later.unreadableBytes;
        std::ranges::copy(later.bookmarks, std::back_inserter(bookmarks));
    }

    /// A device that cannot have vehicles has none.
    std::vector<std::unique_ptr<FlightDataGatherer>> gatherers;
    std::optional<TimeRange> span;
    std::uint64_t unreadableBytes = 0;
    std::vector<Remark> bookmarks;

private:
    const Log &m_log;
};

/// Plays the two parts of a log at once, and leaves `cursor` at its end. It returns false if it was stopped.
bool playInTwoParts(const std::shared_ptr<const Log> &log, LogCursor &cursor, ReviewSink &sink,
                    const JobControl &control)
{
    // The second thread has to skim the first part, so its own is shorter.
    constexpr double firstShare = 0.6;
    const auto playFirstPart = [&control](LogCursor &each, LogSink &into,
                                          const std::function<void(double)> &onProgress) {
        while (each.progress() < firstShare && !control.stop.stop_requested() && each.playBlock(into)) {
            if (onProgress)
                onProgress(std::min(each.progress() / firstShare, 1.0));
        }
    };
    ReviewSink laterSink(*log);
    const auto playSecondPart = [&] {
        LogSink discard;
        discard.isSkimming = true;
        playFirstPart(cursor, discard, {});
        // Deadlines fire even if no block is left to play.
        laterSink.addNewDevices();
        cursor.playAll(laterSink, control.stop);
    };
    LogCursor first(log);
    runTogether([&] { playFirstPart(first, sink, control.onProgress); }, playSecondPart);
    if (control.stop.stop_requested())
        return false;
    sink.continueWith(laterSink);
    return true;
}

} // namespace

Result<LogReview> LogReview::of(const std::shared_ptr<const Log> &log, const JobControl &control,
                                std::uint64_t leastSplitBytes)
{
    ReviewSink sink(*log);
    const bool isSplit = !log->isGrowing() && log->file().size() >= leastSplitBytes;
    LogCursor cursor(log, isSplit ? LogCursor::Reading::OnDemand : LogCursor::Reading::Ahead);
    if (!(isSplit ? playInTwoParts(log, cursor, sink, control)
                  : cursor.playAll(sink, control.stop, control.onProgress)))
        return fail(Text::tr("The review was stopped."));
    LogReview review{log, log->file().path(), log->packets().facts(), sink.span.value_or(TimeRange()),
                     {},  log->caveats(),     sink.bookmarks};
    if (sink.unreadableBytes > 0)
        review.notes << Text::tr("%1 bytes of the log could not be read.", nullptr, pluralCount(sink.unreadableBytes))
                            .arg(sink.unreadableBytes);
    for (std::size_t device = 0; device < sink.gatherers.size(); ++device) {
        const std::unique_ptr<FlightDataGatherer> gatherer = std::move(sink.gatherers[device]);
        if (!gatherer)
            continue;
        if (gatherer->hasOverflowed())
            return fail(Text::tr("%1 holds over %2 sources or %3 events, which is more than a review can cover")
                            .arg(review.path, QString::number(FlightDataGatherer::sourceLimit),
                                 QString::number(FlightDataGatherer::eventLimit)));
        for (FlightData &data : std::move(*gatherer).vehiclesOf(*cursor.stateAt(device, cursor.time()))) {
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
