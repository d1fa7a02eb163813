#include "core/log/export/csv_export.h"

#include "core/base/text.h"
#include "core/log/export/csv_text.h"

namespace binnacle {
namespace {

struct CsvTable {
    void addHeading(std::string_view name)
    {
        text += ',';
        csv::appendText(text, name);
    }

    void addHeader()
    {
        text = "time_us";
        if (shape.deviceNames.size() > 1)
            addHeading("device");
        for (const std::string &tag : shape.originTags)
            addHeading(tag);
        for (const TopicShape::Column &column : shape.columns) {
            const bool isArray = column.type == TopicShape::Column::Type::Array;
            for (std::size_t i = 0; i < column.width; ++i)
                addHeading(isArray ? column.name + '[' + std::to_string(i) + ']' : column.name);
        }
        text += '\n';
    }

    void addRow(const Record &record, std::string_view deviceName, bool hasClock)
    {
        if (hasClock)
            csv::appendValue(text, toUnixMicroseconds(record.unixTime()));
        if (shape.deviceNames.size() > 1)
            addHeading(deviceName);
        for (std::size_t i = 0; i < shape.originTags.size(); ++i)
            text += record.origin.tags[i].name.empty() ? "," : ',' + std::to_string(record.origin.tags[i].value);
        for (std::size_t i = 0; i < shape.columns.size(); ++i)
            addCells(shape.valueIn(record, i), shape.columns[i].width);
        text += '\n';
    }

    void addCells(const Value *value, std::size_t width)
    {
        const auto *elements = std::get_if<std::vector<Number>>(value);
        const std::size_t filled = elements ? std::max<std::size_t>(elements->size(), 1) : 1;
        text += ',';
        // A recording that is still growing may hold a longer array by now than the header allows for.
        if (value && filled <= width)
            csv::appendValue(text, *value);
        text.append(width - (filled <= width ? filled : 1), ',');
    }

    TopicShape shape;
    QString fileName;
    std::string text;
};

class CsvExport final : public ExportPass {
public:
    CsvExport(const ExportJob &job, TopicShapes shapes)
        : ExportPass(job)
    {
        std::set<QString> takenNames;
        for (auto &[topic, shape] : shapes) {
            QString name = safeFileName(toQString(topic));
            // Some disks do not tell upper case from lower.
            while (!takenNames.insert(name.toLower()).second)
                name += u'_';
            (m_tables[topic] = {std::move(shape), name + u".csv"_s}).addHeader();
        }
    }

private:
    bool takeRecord(const Record &record) override
    {
        const auto table = m_tables.find(record.topic);
        if (table != m_tables.end())
            table->second.addRow(record, source().name, hasClock());
        return table != m_tables.end();
    }

    Result<> flush() override { return writeTablesOver(32 << 10); }
    Result<> finish() override { return writeTablesOver(0); }

    Result<> writeTablesOver(std::size_t sizeBytes)
    {
        for (auto &[topic, table] : m_tables) {
            if (table.text.size() <= sizeBytes)
                continue;
            if (Result<> written = job().target.append(asBytes(std::exchange(table.text, {})), table.fileName);
                !written)
                return written;
        }
        return {};
    }

    std::map<std::string, CsvTable, std::less<>> m_tables;
};

} // namespace

std::unique_ptr<ExportPass> makeCsvExport(const ExportJob &job, TopicShapes shapes)
{
    return std::make_unique<CsvExport>(job, std::move(shapes));
}

} // namespace binnacle
