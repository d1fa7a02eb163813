#include "core/log/export/csv_export.h"

#include "core/base/text.h"
#include "core/log/export/alternating_pass.h"
#include "core/log/export/csv_text.h"
#include "core/log/export/text_writer.h"

#include <unordered_map>

namespace binnacle {
namespace {

struct CsvFile {
    TopicShape shape;
    QString name;
    /// Rows wait here until there are enough to be worth opening the file for.
    std::string unwritten;
};

std::string csvHeaderOf(const TopicShape &shape)
{
    std::string text = "time_us";
    const auto add = [&text](std::string_view name) {
        text += ',';
        csv::appendText(text, name);
    };
    if (shape.deviceNames.size() > 1)
        add("device");
    for (const std::string &tag : shape.originTags)
        add(tag);
    if (shape.hasInstanceColumn)
        add("instance");
    for (const TopicShape::Column &column : shape.columns) {
        const bool isArray = column.type == TopicShape::Column::Type::Array;
        for (std::size_t i = 0; i < column.width; ++i)
            add(isArray ? column.name + '[' + std::to_string(i) + ']' : column.name);
    }
    return text + '\n';
}

class CsvRowWriter {
public:
    explicit CsvRowWriter(std::string &out)
        : m_out(out)
        , m_writer(out)
    {
    }

    void addRow(const TopicShape &shape, const Record &record, std::string_view deviceName, bool hasClock)
    {
        if (hasClock)
            m_writer.putDigits(toUnixMicroseconds(record.unixTime()));
        if (shape.deviceNames.size() > 1)
            addCell(deviceName);
        for (std::size_t i = 0; i < shape.originTags.size(); ++i) {
            m_writer.put(",");
            if (!record.origin.tags[i].name.empty())
                m_writer.putDigits(record.origin.tags[i].value);
        }
        if (shape.hasInstanceColumn)
            addCell(std::string_view(record.instance));
        for (std::size_t i = 0; i < shape.columns.size(); ++i)
            addCells(shape.valueIn(record, i), shape.columns[i].width);
        m_writer.put("\n");
        m_writer.flush();
    }

private:
    void addCells(const Value *value, std::size_t width)
    {
        const auto *elements = std::get_if<std::vector<Number>>(value);
        std::size_t filled = elements ? elements->size() : 1;
        // A recording that is still growing may hold a longer array by now than the header allows for.
        if (value && filled <= width)
            std::visit([this](const auto &held) { this->addCell(held); }, *value);
        else
            filled = 0;
        for (; filled < width; ++filled)
            m_writer.put(",");
    }

    template <typename T>
    void addCell(const T &value)
    {
        if constexpr (std::same_as<T, std::vector<Number>>) {
            for (const Number &element : value)
                std::visit([this](auto number) { this->addCell(number); }, element);
            return;
        }
        m_writer.put(",");
        if constexpr (std::same_as<T, bool>) {
            m_writer.putValue(value);
        } else if constexpr (std::is_arithmetic_v<T>) {
            m_writer.putDigits(value);
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            m_writer.flush();
            csv::appendText(m_out, value);
        }
    }

    std::string &m_out;
    json::TextWriter m_writer;
};

Result<> writeIfOver(std::size_t sizeBytes, CsvFile &file, ExportTarget &target)
{
    if (file.unwritten.size() <= sizeBytes)
        return {};
    Result<> written = target.append(asBytes(file.unwritten), file.name);
    file.unwritten.clear();
    return written;
}

class CsvExport final : public AlternatingPass {
public:
    CsvExport(const ExportJob &job, std::map<std::string, CsvFile> &files)
        : AlternatingPass(job)
    {
        for (auto &[topic, file] : files)
            m_tables[topic].file = &file;
    }

private:
    struct Table {
        CsvFile *file = nullptr;
        std::string rows;
    };

    bool takeRecord(const Record &record) override
    {
        const auto found = m_tables.find(record.topic);
        if (found != m_tables.end())
            CsvRowWriter(found->second.rows).addRow(found->second.file->shape, record, source().name, hasClock());
        return found != m_tables.end();
    }

    Result<> writeBlock() override
    {
        for (auto &[topic, table] : m_tables) {
            table.file->unwritten += table.rows;
            table.rows.clear();
            if (Result<> written = writeIfOver(64 << 10, *table.file, job().target); !written)
                return written;
        }
        return {};
    }

    std::unordered_map<std::string_view, Table> m_tables;
};

} // namespace

Result<ExportReport> exportCsv(const ExportJob &job, const TopicShapes &shapes, const JobControl &control)
{
    std::map<std::string, CsvFile> files;
    std::set<QString> takenNames;
    for (const auto &[topic, shape] : shapes) {
        QString name = safeFileName(toQString(topic));
        // Some disks do not tell upper case from lower.
        while (!takenNames.insert(name.toLower()).second)
            name += u'_';
        files[topic] = {shape, name + u".csv"_s, csvHeaderOf(shape)};
    }
    CsvExport first(job, files);
    CsvExport second(job, files);
    Result<ExportReport> report = AlternatingPass::runPair(first, second, control);
    for (auto &[topic, file] : files) {
        if (const Result<> written = report ? writeIfOver(0, file, job.target) : Result<>(); !written)
            return errorOf(written);
    }
    return report;
}

} // namespace binnacle
