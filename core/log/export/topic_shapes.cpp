#include "core/log/export/topic_shapes.h"

#include <algorithm>

namespace binnacle {
namespace {

class ShapeFinder final : public ExportPass {
public:
    using ExportPass::ExportPass;

    TopicShapes shapes;

private:
    bool takeRecord(const Record &record) override
    {
        auto known = shapes.find(record.topic);
        if (known == shapes.end())
            known = shapes.emplace(record.topic, TopicShape()).first;
        known->second.include(record, source().name);
        return true;
    }
};

void includeField(std::vector<TopicShape::Column> &columns, const Field &field, std::size_t likelyPlace)
{
    auto column = likelyPlace < columns.size() && columns[likelyPlace].name == field.name
        ? columns.begin() + std::ptrdiff_t(likelyPlace)
        : std::ranges::find(columns, field.name, &TopicShape::Column::name);
    if (column == columns.end())
        column = columns.insert(column, {std::string(field.name), TopicShape::Column::typeOf(field.value)});
    const auto *elements = std::get_if<std::vector<Number>>(&field.value);
    if (elements && column->type == TopicShape::Column::Type::Array)
        column->width = std::max(column->width, elements->size());
}

} // namespace

void TopicShape::include(const Record &record, const std::string &deviceName)
{
    deviceNames.insert(deviceName);
    hasInstanceColumn = hasInstanceColumn || record.instanceExport == InstanceExport::Csv;
    for (std::size_t i = originTags.size(); i < record.origin.tags.size() && !record.origin.tags[i].name.empty(); ++i)
        originTags.emplace_back(record.origin.tags[i].name);
    for (std::size_t i = 0; i < record.fields.size(); ++i)
        includeField(columns, record.fields[i], i);
}

TopicShape::Column::Type TopicShape::Column::typeOf(const Value &value)
{
    if (std::holds_alternative<bool>(value))
        return Type::Boolean;
    if (std::holds_alternative<std::string>(value))
        return Type::Words;
    return std::holds_alternative<std::vector<Number>>(value) ? Type::Array : Type::Scalar;
}

const Value *TopicShape::valueIn(const Record &record, std::size_t column) const
{
    const Column &wanted = columns[column];
    const bool isInPlace = column < record.fields.size() && record.fields[column].name == wanted.name;
    const Value *value = isInPlace ? &record.fields[column].value : record.find(wanted.name);
    return value && Column::typeOf(*value) == wanted.type ? value : nullptr;
}

Result<TopicShapes> findTopicShapes(const ExportJob &job, const JobControl &control)
{
    ShapeFinder finder(job);
    return finder.run(control).map([&finder] { return std::move(finder.shapes); });
}

} // namespace binnacle
