#include "core/log/export/plain_exports.h"

#include "core/base/text.h"
#include "core/log/export/json_text.h"
#include "core/log/export/ordered_block_writer.h"

#include <future>

namespace binnacle {
namespace {

/// Writes every `stride`th block, from block `place` on.
class JsonLinesExport final : public ExportPass {
public:
    JsonLinesExport(const ExportJob &job, OrderedBlockWriter &writer, std::size_t place, std::size_t stride)
        : ExportPass(job)
        , m_writer(writer)
        , m_nextOwnBlock(place)
        , m_stride(stride)
    {
    }

    Result<> runAndLeave(const JobControl &control)
    {
        Result<> outcome = run(control);
        m_writer.leave(m_nextOwnBlock, outcome);
        return outcome;
    }

private:
    [[nodiscard]] bool needsRecords(std::string_view /*topic*/) const override { return m_block == m_nextOwnBlock; }

    bool takeRecord(const Record &record) override
    {
        json::appendRecordLine(m_lines, record, source().name, hasClock());
        return true;
    }

    Result<> flush() override
    {
        if (m_block++ != m_nextOwnBlock)
            return {};
        Result<> written = m_writer.inTurn(m_nextOwnBlock, [this] { return job().target.append(asBytes(m_lines)); });
        m_nextOwnBlock += m_stride;
        m_lines.clear();
        return written;
    }

    OrderedBlockWriter &m_writer;
    std::size_t m_block = 0;
    std::size_t m_nextOwnBlock;
    std::size_t m_stride;
    std::string m_lines;
};

class FrameExport final : public ExportPass {
public:
    using ExportPass::ExportPass;

private:
    [[nodiscard]] bool needsRecords(std::string_view /*topic*/) const override { return false; }

    bool takeFrame(Timestamp unixTime, ByteView frame) override
    {
        if (m_format)
            m_format->appendFrame(m_records, unixTime, frame);
        return m_format != nullptr;
    }

    Result<> flush() override { return job().target.append(std::exchange(m_records, {})); }

    const FrameFormat *m_format = job().log->families().frameFormat();
    Bytes m_records;
};

class JpegExport final : public ExportPass {
public:
    using ExportPass::ExportPass;

private:
    [[nodiscard]] bool needsRecords(std::string_view topic) const override { return topic == videoTopic; }

    bool takeRecord(const Record &record) override
    {
        if (!record.jpeg || !m_outcome)
            return false;
        const QString name = safeFileName(toQString(source().name));
        const QString number = QString::number(++m_countsByDevice[name.toLower()]).rightJustified(6, u'0');
        const QString time = QString::number(toUnixMicroseconds(record.unixTime()));
        m_outcome = job().target.append(*record.jpeg, u"%1-%2-%3.jpg"_s.arg(name, number, time));
        return true;
    }

    Result<> flush() override { return m_outcome; }

    std::map<QString, int> m_countsByDevice;
    Result<> m_outcome;
};

} // namespace

Result<ExportReport> exportJsonLines(const ExportJob &job, const JobControl &control)
{
    // Two passes must meet the same blocks, which a growing log or a seek could upset. A few topics are quick anyway.
    const bool isShared = !job.log->isGrowing() && job.request.from == 0s && job.request.topics.empty();
    OrderedBlockWriter writer;
    JsonLinesExport first(job, writer, 0, isShared ? OrderedBlockWriter::runnerCount : 1);
    JsonLinesExport second(job, writer, 1, OrderedBlockWriter::runnerCount);
    auto helping = std::async(std::launch::async, [&] {
        return isShared ? second.runAndLeave({control.stop, [](double) {}}) : Result<>();
    });
    return first.runAndLeave(control).and_then([&helping] { return helping.get(); }).map([&] {
        return ExportReport{first.report().count + second.report().count, first.report().notes};
    });
}

std::unique_ptr<ExportPass> makeFrameExport(const ExportJob &job)
{
    return std::make_unique<FrameExport>(job);
}

std::unique_ptr<ExportPass> makeJpegExport(const ExportJob &job)
{
    return std::make_unique<JpegExport>(job);
}

} // namespace binnacle
