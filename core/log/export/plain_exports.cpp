#include "core/log/export/plain_exports.h"

#include "core/base/text.h"
#include "core/log/export/alternating_pass.h"
#include "core/log/export/json_text.h"

namespace binnacle {
namespace {

class JsonLinesExport final : public AlternatingPass {
public:
    using AlternatingPass::AlternatingPass;

private:
    bool takeRecord(const Record &record) override
    {
        json::appendRecordLine(m_lines, record, source().name, hasClock());
        return true;
    }

    Result<> writeBlock() override
    {
        Result<> written = job().target.append(asBytes(m_lines));
        m_lines.clear();
        return written;
    }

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
    JsonLinesExport first(job);
    JsonLinesExport second(job);
    return AlternatingPass::runPair(first, second, control);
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
