#include "core/log/export/csv_export.h"

#include "core/base/text.h"
#include "core/log/export/alternating_pass.h"
#include "core/log/export/csv_text.h"
#include "core/log/export/text_writer.h"

#include <unordered_map>

namespace binnacle {
namespace {

std::string csvHeaderOf(const TopicShape &shape, bool addsSeconds)
{
    std::string text = addsSeconds ? "time_us,time_s" : "time_us";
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

    /// A log without a clock has empty cells for its times.
    void addTimes(const Record &record, bool hasClock, std::optional<Timestamp> logStart)
    {
        if (hasClock)
            m_writer.putDigits(toUnixMicroseconds(record.unixTime()));
        if (logStart)
            m_writer.put(',');
        if (logStart && hasClock)
            m_writer.putSeconds(record.time - *logStart);
    }

    void finishRow(const TopicShape &shape, bool hasFixedFields, const Record &record, std::string_view deviceName)
    {
        if (shape.deviceNames.size() > 1)
            addCell(deviceName);
        for (std::size_t i = 0; i < shape.originTags.size(); ++i) {
            m_writer.put(',');
            if (!record.origin.tags[i].name.empty())
                m_writer.putDigits(record.origin.tags[i].value);
        }
        if (shape.hasInstanceColumn)
            addCell(std::string_view(record.instance));
        const bool isInPlace = hasFixedFields && record.fields.size() == shape.columns.size();
        for (std::size_t i = 0; i < shape.columns.size(); ++i)
            addCells(isInPlace ? &record.fields[i].value : shape.valueIn(record, i), shape.columns[i].width);
        m_writer.put('\n');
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
            m_writer.put(',');
    }

    template <typename T>
    void addCell(const T &value)
    {
        if constexpr (std::same_as<T, std::vector<Number>>) {
            for (const Number &element : value)
                std::visit([this](auto number) { this->addCell(number); }, element);
            return;
        }
        m_writer.put(',');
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

/// Holds the export's files. Rows wait here until there are enough to be worth opening a file for.
class CsvFiles {
public:
    explicit CsvFiles(const ExportJob &job)
        : m_target(job.target)
        , m_addsSeconds(job.request.addsSeconds)
    {
    }

    Result<> append(const std::string &topic, const TopicShape &shape, std::string_view rows)
    {
        File &file = m_files[topic];
        if (file.name.isEmpty()) {
            QString name = safeFileName(toQString(topic));
            // Some disks do not tell upper case from lower.
            while (!m_takenNames.insert(name.toLower()).second)
                name += u'_';
            file = {name + u".csv"_s, csvHeaderOf(shape, m_addsSeconds)};
        }
        file.unwritten += rows;
        return file.unwritten.size() > 64 << 10 ? write(file) : Result<>();
    }

    Result<> finish()
    {
        for (auto &[topic, file] : m_files) {
            if (Result<> written = write(file); !written)
                return written;
        }
        return {};
    }

private:
    struct File {
        QString name;
        std::string unwritten;
    };

    Result<> write(File &file)
    {
        Result<> written = m_target.append(asBytes(file.unwritten), file.name);
        file.unwritten.clear();
        return written;
    }

    ExportTarget &m_target;
    bool m_addsSeconds;
    std::map<std::string, File> m_files;
    std::set<QString> m_takenNames;
};

class CsvExport final : public AlternatingPass {
public:
    /// Without shapes, each topic has that of its first record.
    CsvExport(const ExportJob &job, const TopicShapes *shapes, CsvFiles &files)
        : AlternatingPass(job)
        , m_shapes(shapes)
        , m_files(files)
    {
    }

private:
    struct Table {
        std::string topic;
        TopicShape shape;
        std::string rows;
    };

    Table *tableFor(const Record &record)
    {
        if (const auto known = m_tablesByTopic.find(record.topic); known != m_tablesByTopic.end())
            return known->second;
        if (m_shapes && !m_shapes->contains(record.topic))
            return nullptr;
        Table &table = m_tables.emplace_back(Table{std::string(record.topic)});
        if (m_shapes)
            table.shape = m_shapes->at(table.topic);
        else
            table.shape.include(record, source().name);
        return m_tablesByTopic[table.topic] = &table;
    }

    bool takeRecord(const Record &record) override
    {
        Table *table = tableFor(record);
        if (!table)
            return false;
        CsvRowWriter row(table->rows);
        row.addTimes(record, hasClock(), job().request.addsSeconds ? std::optional(logStart()) : std::nullopt);
        row.finishRow(table->shape, !m_shapes, record, source().name);
        return true;
    }

    Result<> writeBlock() override
    {
        for (Table &table : m_tables) {
            if (Result<> written =
                    table.rows.empty() ? Result<>() : m_files.append(table.topic, table.shape, table.rows);
                !written)
                return written;
            table.rows.clear();
        }
        return {};
    }

    const TopicShapes *m_shapes;
    CsvFiles &m_files;
    std::deque<Table> m_tables;
    std::unordered_map<std::string_view, Table *> m_tablesByTopic;
};

} // namespace

Result<ExportReport> exportCsv(const ExportJob &job, const TopicShapes *shapes, const JobControl &control)
{
    CsvFiles files(job);
    CsvExport first(job, shapes, files);
    CsvExport second(job, shapes, files);
    return AlternatingPass::runPair(first, second, control).and_then([&files](const ExportReport &report) {
        return files.finish().map([&report] { return report; });
    });
}

} // namespace binnacle
