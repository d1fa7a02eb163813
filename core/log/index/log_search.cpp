#include "core/log/index/log_search.h"

#include "core/log/index/log_cursor.h"

#include <algorithm>

namespace binnacle {

namespace {

class NeighbourFinder final : public LogSink {
public:
    enum class Sought { AnyRecord, VideoFrame };

    NeighbourFinder(Timestamp pivot, Sought sought)
        : m_pivot(pivot)
        , m_sought(sought)
    {
        isSkimming = sought == Sought::VideoFrame;
    }

    [[nodiscard]] bool wants(std::string_view topic) const override
    {
        return m_sought == Sought::AnyRecord || topic == videoTopic;
    }

    void addRecord(const Record &record) override
    {
        if (m_sought == Sought::VideoFrame && !record.jpeg)
            return;
        if (record.time > m_pivot)
            after = earliest({after, record.time});
        else if (record.time < m_pivot)
            before = std::max(before, std::optional<Timestamp>(record.time));
    }

    std::optional<Timestamp> before;
    std::optional<Timestamp> after;

private:
    Timestamp m_pivot;
    Sought m_sought;
};

std::optional<Timestamp> findNeighbour(const std::shared_ptr<const Log> &log, Timestamp from, Direction direction,
                                       NeighbourFinder::Sought sought, const std::stop_token &stop)
{
    LogCursor cursor(log);
    NeighbourFinder finder(from, sought);
    if (direction == Direction::Forward) {
        cursor.seek(from);
        for (std::optional<Timestamp> next = cursor.nextTime(); next && !finder.after; next = cursor.nextTime()) {
            if (stop.stop_requested())
                return std::nullopt;
            cursor.playTo(*next, finder);
        }
        cursor.fireDeadlines(cursor.time(), finder);
        return finder.after;
    }
    for (Timestamp end = from - 1us;;) {
        const Checkpoint start = log->checkpoints().before(end);
        cursor.restore(start);
        while (cursor.playBlock(finder, from - 1us)) {
            if (stop.stop_requested())
                return std::nullopt;
        }
        cursor.fireDeadlines(from, finder);
        if (finder.before >= start.position.time || start.position.offset == 0)
            return finder.before;
        // The search goes twice as far back each time, so that a long stretch without records is crossed in linear
        // time.
        end = start.position.time - (from - start.position.time);
    }
}

class SeriesGatherer final : public LogSink {
public:
    explicit SeriesGatherer(const std::vector<DeviceSeriesKey> &keys)
    {
        for (const DeviceSeriesKey &key : keys)
            series.try_emplace(key);
        // The map's order keeps the series of one device and topic together.
        for (auto &[wanted, samples] : series) {
            if (m_topics.empty() || m_topics.back().device != wanted.device || m_topics.back().name != wanted.key.topic)
                m_topics.push_back({wanted.device, wanted.key.topic});
            WantedTopic &topic = m_topics.back();
            topic.series.emplace_back(&wanted.key, &samples);
            topic.fields.push_back(wanted.key.field);
            topic.needsAllFields = topic.needsAllFields || wanted.key.formula;
        }
    }

    [[nodiscard]] bool wants(std::string_view topic) const override { return find(topic) != nullptr; }
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }

    [[nodiscard]] std::span<const std::string> wantedFields(std::string_view topic) const override
    {
        const WantedTopic &wanted = *find(topic);
        return wanted.needsAllFields ? std::span<const std::string>() : wanted.fields;
    }

    void addRecord(const Record &record) override
    {
        const WantedTopic *wanted = find(record.topic);
        for (std::size_t i = 0; wanted && i < wanted->series.size(); ++i) {
            if (const std::optional<double> value = wanted->series[i].first->valueIn(record))
                wanted->series[i].second->append({record.time, *value});
        }
    }

    std::map<DeviceSeriesKey, Series> series;

private:
    struct WantedTopic {
        std::size_t device = 0;
        std::string_view name;
        std::vector<std::pair<const SeriesKey *, Series *>> series;
        std::vector<std::string> fields;
        bool needsAllFields = false;
    };

    [[nodiscard]] const WantedTopic *find(std::string_view topic) const
    {
        const auto found = std::ranges::find_if(
            m_topics, [&](const WantedTopic &each) { return each.name == topic && each.device == device; });
        return found == m_topics.end() ? nullptr : &*found;
    }

    std::vector<WantedTopic> m_topics;
};

} // namespace

void keepNearer(std::optional<Timestamp> &best, Timestamp time, Timestamp from, Direction direction)
{
    const auto ahead = [from, direction](Timestamp moment) { return (moment - from) * int(direction); };
    if (ahead(time) > 0s && (!best || ahead(time) < ahead(*best)))
        best = time;
}

std::optional<Timestamp> findAdjacentRecord(const std::shared_ptr<const Log> &log, Timestamp from, Direction direction,
                                            const std::stop_token &stop)
{
    return findNeighbour(log, from, direction, NeighbourFinder::Sought::AnyRecord, stop);
}

std::optional<Timestamp> findAdjacentVideoFrame(const std::shared_ptr<const Log> &log, TimeRange videoSpan,
                                                Timestamp from, Direction direction, const std::stop_token &stop)
{
    if (direction == Direction::Forward ? from >= videoSpan.to : from <= videoSpan.from)
        return std::nullopt;
    if (!videoSpan.contains(from))
        return std::clamp(from, videoSpan.from, videoSpan.to);
    return findNeighbour(log, from, direction, NeighbourFinder::Sought::VideoFrame, stop);
}

std::vector<Schema> finalSchemasOf(const std::shared_ptr<const Log> &log, const std::stop_token &stop)
{
    LogCursor cursor(log, LogCursor::Reading::Ahead);
    LogSink discard;
    discard.isSkimming = true;
    cursor.playAll(discard, stop);
    std::vector<Schema> schemas;
    const std::vector<LogDevice> devices = log->devices();
    for (std::size_t i = 0; i < devices.size(); ++i) {
        if (devices[i].family)
            schemas.emplace_back(*devices[i].family, cursor.stateAt(i, cursor.time()));
    }
    return schemas;
}

std::map<DeviceSeriesKey, Series> buildSeries(const std::shared_ptr<const Log> &log,
                                              const std::vector<DeviceSeriesKey> &keys, const std::stop_token &stop)
{
    SeriesGatherer gatherer(keys);
    TopicNames topics;
    for (const DeviceSeriesKey &key : keys)
        topics.insert(key.key.topic);
    LogCursor(log, topics).playAll(gatherer, stop);
    return std::move(gatherer.series);
}

} // namespace binnacle
