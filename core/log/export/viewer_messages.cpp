#include "core/log/export/viewer_messages.h"

#include "core/log/export/json_text.h"

#include <algorithm>
#include <cmath>

namespace binnacle::viewer {
namespace {

constexpr std::string_view textType = R"({"type":"string"})";
/// The viewers take "integer" to mean 32 bits, so anything wider is a "number".
constexpr std::string_view numberType = R"({"type":"number"})";
constexpr std::string_view integerType = R"({"type":"integer"})";
constexpr std::string_view numbersType = R"({"type":"array","items":{"type":"number"}})";
constexpr std::string_view timeType =
    R"({"type":"object","title":"time","properties":{"sec":{"type":"integer"},"nsec":{"type":"integer"}}})";

class JsonObject {
public:
    JsonObject &addJson(std::string_view name, std::string_view json)
    {
        addName(name);
        m_text += json;
        return *this;
    }

    JsonObject &add(std::string_view name, const Value &value)
    {
        addName(name);
        json::appendValue(m_text, value);
        return *this;
    }

    [[nodiscard]] std::string text() const { return m_text + '}'; }

private:
    void addName(std::string_view name)
    {
        if (m_text.size() > 1)
            m_text += ',';
        json::appendString(m_text, name);
        m_text += ':';
    }

    std::string m_text = "{";
};

mcap::Schema schemaOf(std::string_view name, const JsonObject &properties)
{
    JsonObject root;
    root.add("title", toValue(name)).add("type", toValue("object")).addJson("properties", properties.text());
    return {.name = std::string(name), .encoding = "jsonschema", .data = root.text()};
}

JsonObject stamped(Timestamp time)
{
    const std::int64_t microseconds = toUnixMicroseconds(time);
    const std::string stamp =
        JsonObject().add("sec", microseconds / 1'000'000).add("nsec", microseconds % 1'000'000 * 1000).text();
    return JsonObject().addJson("timestamp", stamp);
}

bool isFinite(const Value &value)
{
    const auto isFiniteNumber = [](const auto &number) {
        const auto *real = std::get_if<double>(&number);
        return !real || std::isfinite(*real);
    };
    const auto *elements = std::get_if<std::vector<Number>>(&value);
    return elements ? std::ranges::all_of(*elements, isFiniteNumber) : isFiniteNumber(value);
}

} // namespace

mcap::Schema recordSchema(std::string_view topic, const TopicShape &shape)
{
    constexpr std::array types{std::string_view(R"({"type":"boolean"})"), numberType, textType, numbersType};
    JsonObject properties;
    for (const TopicShape::Column &column : shape.columns)
        properties.addJson(column.name, types[std::size_t(column.type)]);
    return schemaOf("binnacle." + std::string(topic), properties);
}

std::string recordMessage(const Record &record, const TopicShape &shape)
{
    JsonObject message;
    for (std::size_t i = 0; i < shape.columns.size(); ++i) {
        if (const Value *value = shape.valueIn(record, i); value && isFinite(*value))
            message.add(shape.columns[i].name, *value);
    }
    return message.text();
}

mcap::Schema imageSchema()
{
    return schemaOf("foxglove.CompressedImage",
                    JsonObject()
                        .addJson("timestamp", timeType)
                        .addJson("frame_id", textType)
                        .addJson("data", R"({"type":"string","contentEncoding":"base64"})")
                        .addJson("format", textType));
}

std::string imageMessage(Timestamp time, std::string_view device, ByteView jpeg)
{
    return stamped(time)
        .add("frame_id", toValue(device))
        .add("data", toByteArray(jpeg).toBase64().toStdString())
        .add("format", toValue("jpeg"))
        .text();
}

mcap::Schema logSchema()
{
    return schemaOf("foxglove.Log",
                    JsonObject()
                        .addJson("timestamp", timeType)
                        .addJson("level", integerType)
                        .addJson("message", textType)
                        .addJson("name", textType)
                        .addJson("file", textType)
                        .addJson("line", integerType));
}

std::string logMessage(const Event &event, std::string_view device)
{
    // Their info, warning and error follow each other as our severities do.
    constexpr int infoLevel = 2;
    const std::string name = std::string(device) + (event.speaker.value_or("").empty() ? "" : ' ' + *event.speaker);
    return stamped(event.time)
        .add("level", toValue(infoLevel + int(event.severity)))
        .add("message", toValue(event.text()))
        .add("name", name)
        .add("file", std::string())
        .add("line", toValue(0))
        .text();
}

mcap::Schema locationSchema()
{
    return schemaOf("foxglove.LocationFix",
                    JsonObject()
                        .addJson("timestamp", timeType)
                        .addJson("frame_id", textType)
                        .addJson("latitude", numberType)
                        .addJson("longitude", numberType)
                        .addJson("altitude", numberType)
                        .addJson("position_covariance", numbersType)
                        .addJson("position_covariance_type", integerType));
}

std::string locationMessage(Timestamp time, std::string_view device, const Location &location)
{
    constexpr int unknownCovariance = 0;
    return stamped(time)
        .add("frame_id", toValue(device))
        .add("latitude", location.latitudeDeg)
        .add("longitude", location.longitudeDeg)
        .add("altitude", location.altitudeM)
        .add("position_covariance", std::vector<Number>(9, 0.0))
        .add("position_covariance_type", toValue(unknownCovariance))
        .text();
}

} // namespace binnacle::viewer
