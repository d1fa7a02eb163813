#include "core/log/export/export_pass.h"

#include "core/base/text.h"

namespace binnacle {

ExportPass::ExportPass(ExportJob job)
    : m_job(std::move(job))
    , m_hasClock(m_job.log->packets().facts().hasClock)
    , m_unseenTopics(m_job.request.topics)
{
}

Result<> ExportPass::run(const JobControl &control)
{
    LogCursor cursor(m_job.log);
    const Timestamp start = cursor.nextTime(*this).value_or(Timestamp());
    m_from = start + m_job.request.from;
    const Timestamp to = m_job.request.to ? start + *m_job.request.to : Timestamp::max();
    const auto carryOn = [&] {
        control.onProgress(cursor.progress());
        return !control.stop.stop_requested();
    };

    if (const Checkpoint nearest = m_job.log->checkpoints().before(m_from - 1us); nearest.position.offset > 0)
        cursor.restore(nearest);
    for (LogSink discard; cursor.playBlock(discard, m_from - 1us) && carryOn();) {}
    while (carryOn() && cursor.playBlock(*this, to)) {
        if (Result<> flushed = flush(); !flushed)
            return flushed;
    }
    if (control.stop.stop_requested())
        return fail(Text::tr("Cancelled"));
    cursor.fireDeadlines(cursor.nextTime() ? to : cursor.time(), *this);
    writeNotes(cursor);
    return flush().and_then([this] { return m_count > 0 ? finish() : Result<>(); });
}

void ExportPass::writeNotes(LogCursor &cursor)
{
    m_notes = cursor.caveats();
    if (m_skippedBytes > 0)
        m_notes << Text::tr("%1 bytes of the log could not be decoded", nullptr, pluralCount(m_skippedBytes))
                       .arg(m_skippedBytes);
    for (const std::string &topic : m_unseenTopics)
        m_notes << Text::tr("Nothing of topic %1 was found").arg(toQString(topic));
    const ExportFormat format = m_job.request.format;
    if (format == ExportFormat::Frames && m_corruptFrameCount > 0)
        m_notes << Text::tr("Corrupt frames left out: %1").arg(m_corruptFrameCount);
    if (m_hasClock && !m_job.log->packets().facts().hasDate)
        m_notes << Text::tr("The log holds no date, so its times count from when the vehicle was switched on");
    if (!m_hasClock && (format == ExportFormat::Frames || format == ExportFormat::Mcap))
        m_notes << Text::tr("The log has no times, so these are made up");
}

const ExportPass::Source &ExportPass::source()
{
    if (device >= m_sources.size()) {
        m_sources.clear();
        for (const LogDevice &each : m_job.log->devices())
            m_sources.push_back({each.settings.address.deviceName().toStdString(), each.family});
    }
    return m_sources[device];
}

bool ExportPass::isRequested(std::string_view topic) const
{
    return m_job.request.topics.empty() || m_job.request.topics.contains(topic);
}

void ExportPass::noteWritten(std::string_view topic)
{
    ++m_count;
    if (const auto unseen = m_unseenTopics.find(topic); unseen != m_unseenTopics.end())
        m_unseenTopics.erase(unseen);
}

// A deadline from before the range fires only with its device's next packet, which may lie inside it.
void ExportPass::addRecord(const Record &record)
{
    if (record.time >= m_from && takeRecord(record))
        noteWritten(record.topic);
}

void ExportPass::addFrame(const Packet &packet, std::string_view topic, ByteView frame)
{
    if (isRequested(topic) && takeFrame(packet.writtenTime.value_or(packet.time), frame))
        noteWritten(topic);
}

void ExportPass::addEvent(const Event &event)
{
    if (event.time >= m_from)
        takeEvent(event);
}

} // namespace binnacle
