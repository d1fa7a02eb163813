#include "core/log/export/plain_exports.h"

#include "core/base/json_text.h"
#include "core/base/text.h"

namespace binnacle {
namespace {

class JsonLinesExport final : public ExportPass {
public:
    using ExportPass::ExportPass;

private:
    bool takeRecord(const Record &record) override
    {
        json::appendRecordLine(m_lines, record, source().name, hasClock());
        return true;
    }

    Result<> flush() override
    {
        Result<> written = job().target.append(asBytes(m_lines));
        m_lines.clear();
        return written;
    }

    std::string m_lines;
};

class TlogExport final : public ExportPass {
public:
    using ExportPass::ExportPass;

private:
    [[nodiscard]] bool needsRecords(std::string_view /*topic*/) const override { return false; }

    bool takeFrame(Timestamp unixTime, ByteView frame) override
    {
        appendBigEndian(m_records, toUnixMicroseconds(unixTime));
        append(m_records, frame);
        return true;
    }

    Result<> flush() override { return job().target.append(std::exchange(m_records, {})); }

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

std::unique_ptr<ExportPass> makeJsonLinesExport(const ExportJob &job)
{
    return std::make_unique<JsonLinesExport>(job);
}

std::unique_ptr<ExportPass> makeTlogExport(const ExportJob &job)
{
    return std::make_unique<TlogExport>(job);
}

std::unique_ptr<ExportPass> makeJpegExport(const ExportJob &job)
{
    return std::make_unique<JpegExport>(job);
}

} // namespace binnacle
