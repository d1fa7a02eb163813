#pragma once

#include "core/log/export/export_target.h"
#include "core/log/index/log_cursor.h"

namespace binnacle {

struct ExportJob {
    std::shared_ptr<const Log> log;
    const ExportRequest &request;
    ExportTarget &target;
};

/// Plays a log's requested range once, and hands a subclass what is of the requested topics.
class ExportPass : private LogSink {
public:
    explicit ExportPass(ExportJob job);

    Result<> run(const JobControl &control);
    [[nodiscard]] ExportReport report() const { return {m_count, m_notes}; }

protected:
    struct Source {
        std::string name;
        const Family *family = nullptr;
    };

    /// Returns whether records of a requested topic have to be decoded.
    [[nodiscard]] virtual bool needsRecords(std::string_view /*topic*/) const { return true; }
    /// These two return whether the item was written.
    virtual bool takeRecord(const Record & /*record*/) { return false; }
    virtual bool takeFrame(Timestamp /*unixTime*/, ByteView /*frame*/) { return false; }
    virtual void takeEvent(const Event & /*event*/) {}
    /// This is called after each block of the log.
    virtual Result<> flush() { return {}; }
    /// This is called after the last flush, if anything was written.
    virtual Result<> finish() { return {}; }

    /// A pass that needs nothing of the next block can let the trackers skim it.
    void setSkimming(bool skims) { isSkimming = skims; }

    [[nodiscard]] const ExportJob &job() const { return m_job; }
    [[nodiscard]] std::uint64_t count() const { return m_count; }
    [[nodiscard]] bool hasClock() const { return m_hasClock; }
    [[nodiscard]] Timestamp logStart() const { return m_from - m_job.request.from; }
    /// Returns the device whose item is being taken.
    [[nodiscard]] const Source &source();

private:
    [[nodiscard]] bool wants(std::string_view topic) const final { return isRequested(topic) && needsRecords(topic); }
    void addRecord(const Record &record) final;
    void addFrame(const Packet &packet, std::string_view topic, ByteView frame) final;
    void skipCorruptFrame() final { ++m_corruptFrameCount; }
    void addEvent(const Event &event) final;
    void addBlock(const LogBlock &block) final { m_skippedBytes += block.unreadableBytes(); }

    [[nodiscard]] bool isRequested(std::string_view topic) const;
    void noteWritten(std::string_view topic);
    void writeNotes(LogCursor &cursor);

    ExportJob m_job;
    bool m_hasClock;
    Timestamp m_from;
    std::vector<Source> m_sources;
    TopicNames m_unseenTopics;
    std::uint64_t m_count = 0;
    std::uint64_t m_skippedBytes = 0;
    std::uint64_t m_corruptFrameCount = 0;
    QStringList m_notes;
};

} // namespace binnacle
