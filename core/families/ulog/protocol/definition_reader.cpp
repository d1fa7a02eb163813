#include "core/families/ulog/protocol/definition_reader.h"

#include "core/base/text.h"
#include "core/families/ulog/protocol/field_units.h"
#include "core/families/ulog/protocol/scanner.h"

namespace binnacle::ulog {

using onboard::Framing;
using onboard::Topic;

DefinitionReader::DefinitionReader()
{
    contents.survey.facts.format = u"ulog"_s;
    contents.firmware.kind = Firmware::Kind::Px4;
    // The definitions are played too, so that the timeline begins where the header says.
    contents.topics = {{"(definition)", Topic::Role::Notes},
                       {"(text)", Topic::Role::Notes},
                       {"(tagged)", Topic::Role::Notes},
                       {"(dropout)", Topic::Role::Notes},
                       {"(unreadable)", Topic::Role::Hidden}};
}

Result<onboard::BlockStart> DefinitionReader::readHeader(ByteView head, const LogFile &file)
{
    using namespace std::chrono;
    constexpr std::size_t headerBytes = 16;
    constexpr std::size_t flagBytes = 40;
    const std::uint64_t fileSize = file.size();
    if (head.size() >= headerBytes + 3 + flagBytes && head[headerBytes + 2] == 'B') {
        const ByteView flags = head.subspan(headerBytes + 3, flagBytes);
        const auto incompatible = readLittleEndian<std::uint64_t>(flags, 8);
        if (incompatible > 1)
            return fail(Text::tr("%1 uses a newer feature of ULog, without which it cannot be read").arg(file.path()));
        m_hasDefaults = (flags[0] & 1) != 0;
        for (std::size_t i = 0; i < 3 && incompatible == 1; ++i) {
            const auto appended = readLittleEndian<std::uint64_t>(flags, 16 + 8 * i);
            if (appended > (contents.sectionEnds.empty() ? headerBytes : contents.sectionEnds.back())
                && appended < fileSize)
                contents.sectionEnds.push_back(appended);
        }
    }
    contents.sectionEnds.push_back(fileSize);
    const Duration start(head.size() >= headerBytes ? readLittleEndian<std::int64_t>(head, 8) : 0);
    const bool isPlausible = start > 0s && Timestamp(start) < sys_days(2100y / 1 / 1);
    // A simulator's clock can be Unix time already.
    contents.survey.facts.hasDate = isPlausible && Timestamp(start) > sys_days(2005y / 1 / 1);
    return onboard::BlockStart{headerBytes, isPlausible ? std::optional(start) : std::nullopt};
}

void DefinitionReader::take(std::uint32_t topicIndex, ByteView bytes, Duration time, std::uint64_t endOffset)
{
    if (topicIndex != DefinitionTopic) {
        readDate(contents.topics[topicIndex], bytes, time);
        return;
    }
    const char type = char(bytes[0]);
    if (type == 'F')
        m_formats.add(asText(bytes.subspan(1)));
    else if (type == 'A')
        subscribe(bytes.subspan(1), endOffset);
    else if (type == 'I' || type == 'M' || type == 'P' || type == 'Q')
        readKeyedValue(type, bytes.subspan(1), time);
}

void DefinitionReader::subscribe(ByteView body, std::uint64_t endOffset)
{
    const auto id = readLittleEndian<std::uint16_t>(body, 1);
    const std::string_view name = asText(body.subspan(3));
    if (m_framings.size() >= onboard::Contents::bindingLimit)
        return;
    const auto [known, isNew] = m_framings.try_emplace({std::string(name), body[0], m_formats.revision()});
    if (isNew)
        known->second = addTopic(name, body[0]);
    if (std::exchange(m_subscriptions[id], known->second) != known->second)
        contents.bind({endOffset, id, known->second});
}

Framing DefinitionReader::addTopic(std::string_view name, int instance)
{
    constexpr Framing unreadable{UnreadableTopic, 2, 0xFFFF};
    Result<Formats::Layout> layout = m_formats.layoutOf(name);
    if (!layout)
        contents.addCaveat(
            Text::tr("%1 is left out, because %2.").arg(printable(toQString(name)), layout.error().message));
    if (!layout || Record::isDerived(name))
        return unreadable;
    for (onboard::Column &column : layout->columns)
        column.unit = unitOf(name, column.name);
    const std::optional<std::uint32_t> index =
        contents.addTopic({.name = decodeRobotText(name), .columns = std::move(layout->columns), .instance = instance});
    if (!index)
        return unreadable;
    // A message's size includes the two bytes of its id.
    Framing framing{*index, std::uint16_t(layout->minSize + 2), std::uint16_t(layout->maxSize + 2)};
    if (const onboard::Column *time = contents.topics[*index].find("timestamp");
        time && time->type == onboard::ColumnType::UInt64) {
        framing.clock = Framing::Clock::Microseconds;
        framing.timePlace = std::uint16_t(time->offset);
    }
    framing.isWatched = name == "vehicle_gps_position" || name == "sensor_gps";
    return framing;
}

void DefinitionReader::readKeyedValue(char type, ByteView body, Duration time)
{
    const std::uint8_t flags = body[0];
    body = body.subspan(type == 'M' || type == 'Q' ? 1 : 0);
    const std::optional<Declaration> key = Declaration::parse(asText(body.subspan(1, body[0])));
    const ByteView value = body.subspan(1 + body[0]);
    if (!key)
        return;
    if (type == 'I' || type == 'M') {
        readInformation(*key, value, type == 'M' && flags != 0);
        return;
    }
    const bool isFloat = key->type == "float";
    if (value.size() != 4 || (!isFloat && key->type != "int32_t"))
        return;
    const double number = isFloat ? double(readLittleEndian<float>(value)) : readLittleEndian<std::int32_t>(value);
    if (type == 'P')
        contents.parameters.set(key->name, number, isFloat ? ParameterType::Float : ParameterType::Int32,
                                Timestamp(time));
    // Bit 1 marks the default of this airframe, which is the one that a reset would bring back.
    else if ((flags & 2) != 0 && std::ssize(m_defaults) < ParameterSet::countLimit)
        m_defaults[std::string(key->name)] = number;
}

void DefinitionReader::readInformation(const Declaration &key, ByteView value, bool isContinued)
{
    static const TopicNames kept{"sys_name",       "ver_hw",           "ver_sw",
                                 "ver_sw_release", "boot_time_utc_us", "metadata_events"};
    if (key.name == "hardfault_plain" && !std::exchange(contents.hasCrashReport, true))
        contents.addCaveat(Text::tr("This log holds a hard fault report: the autopilot itself has crashed."));
    if (!kept.contains(key.name))
        return;
    Bytes &known = m_information[std::string(key.name)];
    // Only the first value counts.
    if (key.name == "metadata_events") {
        m_isEventMetadataWhole = m_isEventMetadataWhole || (!known.empty() && !isContinued);
        if (!m_isEventMetadataWhole && known.size() < EventMetadata::limitBytes)
            append(known, value);
    } else if (known.empty()) {
        known = toBytes(value);
    }
}

void DefinitionReader::readDate(const Topic &topic, ByteView bytes, Duration time)
{
    const auto number = [&](std::string_view name) {
        const onboard::Column *column = topic.find(name);
        return column ? column->number(bytes) : 0;
    };
    if (const double unixUs = number("time_utc_usec"); unixUs > 0 && unixUs < 0x1p53)
        contents.addDateClue(time, fromUnixMicroseconds(std::int64_t(unixUs)), number("fix_type") >= 3);
}

void DefinitionReader::describeFirmware()
{
    const auto text = [this](const char *name) {
        return printable(toQString(asText(m_information[name]).substr(0, 60)));
    };
    QStringList words{text("sys_name")};
    // The bytes are the kind of release, and then the patch, minor and major numbers.
    if (const Bytes &release = m_information["ver_sw_release"]; release.size() == 4) {
        const QStringList kinds{u"-dev"_s, u"-alpha"_s, u"-beta"_s, u"-rc"_s};
        words << u"%1.%2.%3"_s.arg(release[3]).arg(release[2]).arg(release[1])
                + (release[0] == 255 ? QString() : kinds[release[0] / 64]);
        if (release[3] == 1)
            contents.firmware.px4Release = release[2];
    } else {
        words << text("ver_sw").left(8);
        contents.firmware.px4Release = 0;
    }
    words << (text("ver_hw").isEmpty() ? QString() : u'(' + text("ver_hw") + u')');
    contents.isSimulated = text("ver_hw").contains(u"SITL") || contents.parameters.valueOf("SYS_HITL") > 0;
    contents.survey.facts.firmware = words.join(u' ').simplified();
}

void DefinitionReader::finish()
{
    describeFirmware();
    if (const Bytes &boot = m_information["boot_time_utc_us"]; boot.size() == 8)
        contents.addDateClue(0s, fromUnixMicroseconds(readLittleEndian<std::int64_t>(boot)), false);
    if (const Bytes &packed = m_information["metadata_events"]; !packed.empty()) {
        const Result<EventMetadata> metadata = EventMetadata::unpack(packed);
        m_events = metadata.value_or(EventMetadata());
        if (!metadata)
            contents.addCaveat(metadata.error().message);
    }
    // A parameter with no default of its own is at its default.
    const QMap<QString, VehicleParameter> all =
        m_hasDefaults ? contents.parameters.byName() : QMap<QString, VehicleParameter>();
    for (const auto &[name, parameter] : all.asKeyValueRange())
        contents.parameters.setDefault(name.toStdString(),
                                       m_defaults.try_emplace(name.toStdString(), parameter.firstValue).first->second);
    contents.finish();
}

} // namespace binnacle::ulog
