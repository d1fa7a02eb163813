#pragma once

#include "core/log/index/log_cursor.h"
#include "core/log/index/log_overview.h"

namespace binnacle {

/// Plays a log once from the start, leaving checkpoints in it and drawing up its overview.
class LogIndexer final : private LogSink {
public:
    /// Unless it is given, the spacing of the checkpoints is closer in a growing log than in a whole one.
    explicit LogIndexer(std::shared_ptr<const Log> log, std::optional<std::size_t> spacingBytes = {});

    /// Indexes one more block. It returns false if there is none, for now.
    bool step();
    /// Returns what has been found since the last call.
    LogOverview takeOverview();
    /// Indexes all the rest.
    LogOverview run();

private:
    struct Slice {
        Timestamp start;
        std::size_t sizeBytes = 0;
    };

    [[nodiscard]] bool wants(std::string_view topic) const override { return topic == videoTopic; }
    void addRecord(const Record &record) override;
    void addEvent(const Event &event) override;
    void addBlock(const LogBlock &block) override;

    void countActivity(const LogEntry &entry);
    LogOverview::Device &overviewOf(std::size_t index);

    std::shared_ptr<const Log> m_log;
    LogCursor m_cursor;
    LogOverview m_found;
    std::vector<Slice> m_openSlices;
    std::optional<Timestamp> m_lastEntryTime;
    Timestamp m_lastVideoTime;
    bool m_isAfterDamage = false;
};

} // namespace binnacle
