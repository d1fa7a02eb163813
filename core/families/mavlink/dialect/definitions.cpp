#include "core/families/mavlink/dialect/definitions.h"

#include "core/base/text.h"
#include "core/families/mavlink/protocol/crc.h"

#include <algorithm>
#include <array>
#include <map>

namespace binnacle::mavlink {

namespace {
// The names are in the order of FieldType.
constexpr std::array<std::string_view, 11> fieldTypeNames{"char",     "int8_t",   "uint8_t",  "int16_t",
                                                          "uint16_t", "int32_t",  "uint32_t", "float",
                                                          "int64_t",  "uint64_t", "double"};

// The XML has no marker for these.
bool holdsBinaryData(std::string_view message, std::string_view field)
{
    return (message.starts_with("PARAM_EXT_") && field == "param_value") || (message == "AUTH_KEY" && field == "key");
}

/// Returns the field by which a message interleaves its subjects, for the XML that does not mark it.
std::string_view subjectFieldOf(std::string_view message)
{
    static const std::map<std::string_view, std::string_view> fields{
        {"ACTUATOR_CONTROL_TARGET", "group_mlx"},
        {"ADSB_VEHICLE", "ICAO_address"},
        {"AIS_VESSEL", "MMSI"},
        {"BATTERY_STATUS", "id"},
        {"COLLISION", "id"},
        {"DATA_STREAM", "stream_id"},
        {"DEBUG", "ind"},
        {"DEBUG_FLOAT_ARRAY", "array_id"},
        {"DEBUG_VECT", "name"},
        {"DISTANCE_SENSOR", "id"},
        {"EFI_STATUS", "ecu_index"},
        {"ESC_INFO", "index"},
        {"ESC_STATUS", "index"},
        {"GPS_INPUT", "gps_id"},
        {"MAG_CAL_PROGRESS", "compass_id"},
        {"MAG_CAL_REPORT", "compass_id"},
        {"MEMORY_VECT", "address"},
        {"MESSAGE_INTERVAL", "message_id"},
        {"NAMED_VALUE_FLOAT", "name"},
        {"NAMED_VALUE_INT", "name"},
        {"NAMED_VALUE_STRING", "name"},
        {"OPTICAL_FLOW", "sensor_id"},
        {"OPTICAL_FLOW_RAD", "sensor_id"},
        {"PID_TUNING", "axis"},
        {"RAW_RPM", "index"},
        {"RC_CHANNELS_RAW", "port"},
        {"RC_CHANNELS_SCALED", "port"},
        {"SERVO_OUTPUT_RAW", "port"},
        {"STORAGE_INFORMATION", "storage_id"},
        {"VIDEO_STREAM_STATUS", "stream_id"},
    };
    const auto found = fields.find(message);
    return found == fields.end() ? "" : found->second;
}
} // namespace

std::optional<FieldType> fieldTypeNamed(QStringView name)
{
    if (name == u"uint8_t_mavlink_version")
        return FieldType::UInt8;
    const auto *found = std::ranges::find(fieldTypeNames, name.toString().toStdString());
    return found == fieldTypeNames.end() ? std::nullopt : std::optional(FieldType(found - fieldTypeNames.begin()));
}

std::string_view nameOf(FieldType type)
{
    return fieldTypeNames[std::size_t(type)];
}

const EnumEntry *EnumDefinition::find(std::uint64_t value) const
{
    const auto entry = std::ranges::find(entries, value, &EnumEntry::value);
    return entry == entries.end() ? nullptr : &*entry;
}

std::optional<double> Sentinel::forElement(std::size_t element) const
{
    const std::size_t place = scope == Scope::EachElement ? 0 : element;
    return place < values.size() ? values[place] : std::nullopt;
}

QString FieldDefinition::typeName() const
{
    return toQString(nameOf(type)) + (arrayLength == 0 ? QString() : u"[%1]"_s.arg(arrayLength));
}

void MessageDefinition::layOut()
{
    std::vector<FieldDefinition *> wireOrder;
    wireOrder.reserve(fields.size());
    for (FieldDefinition &field : fields)
        wireOrder.push_back(&field);
    std::ranges::stable_sort(wireOrder, std::greater(),
                             [](const FieldDefinition *field) { return field->isExtension ? 0 : sizeOf(field->type); });

    std::string signature = name + ' ';
    minLength = maxLength = 0;
    for (FieldDefinition *field : wireOrder) {
        field->isBinary = field->isText() && holdsBinaryData(name, field->name);
        field->offset = maxLength;
        maxLength += field->sizeBytes();
        if (field->isExtension)
            continue;
        minLength = maxLength;
        signature.append(nameOf(field->type)).append(" ").append(field->name).append(" ");
        if (field->arrayLength > 0)
            signature += char(field->arrayLength);
    }
    const std::uint16_t crc = crc16(asBytes(signature));
    crcExtra = std::uint8_t(crc ^ (crc >> 8));

    auto instance = std::ranges::find_if(fields, &FieldDefinition::isInstance);
    if (instance == fields.end())
        instance = std::ranges::find(fields, subjectFieldOf(name), &FieldDefinition::name);
    instanceField = instance == fields.end() ? std::nullopt : std::optional<std::size_t>(instance - fields.begin());
    const FieldDefinition *uptime = find("time_boot_ms");
    uptimeOffset = uptime && uptime->type == FieldType::UInt32 ? std::optional(uptime->offset) : std::nullopt;
}

const FieldDefinition *MessageDefinition::find(std::string_view fieldName) const
{
    const auto field = std::ranges::find(fields, fieldName, &FieldDefinition::name);
    return field == fields.end() ? nullptr : &*field;
}

bool MessageDefinition::hasSameLayout(const MessageDefinition &other) const
{
    const auto layoutOf = [](const FieldDefinition &field) {
        return std::tie(field.name, field.type, field.arrayLength, field.isExtension);
    };
    return id == other.id && name == other.name && std::ranges::equal(fields, other.fields, {}, layoutOf, layoutOf);
}

} // namespace binnacle::mavlink
