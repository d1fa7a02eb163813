#include "core/families/dataflash/protocol/definition_reader.h"

#include "core/base/text.h"
#include "core/families/dataflash/protocol/binary_scanner.h"
#include "core/families/dataflash/protocol/format_characters.h"

#include <QRegularExpression>

#include <cmath>

namespace binnacle::dataflash {

using onboard::Framing;
using onboard::Topic;

/// Reads one record by its columns' names.
class DefinitionReader::Row {
public:
    Row(const Topic &topic, ByteView bytes)
        : m_topic(topic)
        , m_bytes(bytes)
    {
    }

    [[nodiscard]] const std::string &topicName() const { return m_topic.name; }

    /// These give NaN, -1 and no text for a column that the topic lacks.
    [[nodiscard]] double number(std::string_view name) const
    {
        const onboard::Column *column = m_topic.find(name);
        return column && !column->isText() ? column->number(m_bytes) : std::nan("");
    }

    [[nodiscard]] int integer(std::string_view name) const
    {
        return std::abs(number(name)) < 0x1p31 ? int(number(name)) : -1;
    }

    [[nodiscard]] std::string_view text(std::string_view name) const
    {
        const onboard::Column *column = m_topic.find(name);
        return column && column->isText() ? column->text(m_bytes) : std::string_view();
    }

private:
    const Topic &m_topic;
    ByteView m_bytes;
};

namespace {

bool isPrintableName(std::string_view name)
{
    return !name.empty() && !Record::isDerived(name)
        && std::ranges::all_of(name, [](char character) { return character > ' ' && character <= '~'; });
}

/// Returns the column with the record's time, and its unit.
std::pair<const onboard::Column *, Framing::Clock> clockOf(const Topic &topic)
{
    const onboard::Column *first = topic.columns.empty() ? nullptr : &topic.columns.front();
    if (first && first->name == "TimeUS")
        return {first, Framing::Clock::Microseconds};
    // An old GPS record's TimeMS counts from the start of the week. In Copter 3.0 that is the only clock, called Time.
    if (topic.name.starts_with("GPS"))
        return {topic.find("T") || topic.name != "GPS" ? topic.find("T") : topic.find("Time"),
                Framing::Clock::Milliseconds};
    const bool hasOwnClock = topic.name.starts_with("ACC") || topic.name.starts_with("GYR");
    return {first && first->name == "TimeMS" && !hasOwnClock ? first : nullptr, Framing::Clock::Milliseconds};
}

Timestamp fromGpsTime(int week, double millisecondsOfWeek)
{
    using namespace std::chrono;
    const Timestamp gpsTime = sys_days(1980y / 1 / 6) + weeks(week) + milliseconds(std::int64_t(millisecondsOfWeek));
    const auto leapsBefore = [gpsTime](year_month_day day) { return gpsTime >= sys_days(day) ? 1s : 0s; };
    return gpsTime - 15s - leapsBefore(2012y / 7 / 1) - leapsBefore(2015y / 7 / 1) - leapsBefore(2017y / 1 / 1);
}

} // namespace

DefinitionReader::DefinitionReader(bool isText, std::uint64_t fileSize, std::string paceTopic)
    : m_isText(isText)
    , m_paceTopic(std::move(paceTopic))
{
    constexpr int definitionLength = 89;
    contents.sectionEnds = {fileSize};
    contents.survey.facts.format = u"dataflash"_s;
    contents.firmware.kind = Firmware::Kind::ArduPilot;
    contents.addTopic(
        {.name = "FMT", .columns = *columnsOf("FMT", "BBnNZ", u"Type,Length,Name,Format,Columns"_s, isText)});
    m_definitions.push_back({.format = "BBnNZ"});
    m_topicsById[definitionId] = 0;
    contents.bind({0, definitionId, framingOf(0, definitionLength)});
}

void DefinitionReader::take(std::uint32_t topicIndex, ByteView bytes, Duration time, std::uint64_t endOffset,
                            const IdFor &idFor)
{
    const Row row(contents.topics[topicIndex], bytes);
    const std::string &name = row.topicName();
    if (name == "PARM") {
        const bool isNew = !contents.parameters.valueOf(row.text("Name"));
        contents.parameters.set(row.text("Name"), row.number("Value"), ParameterType::Float, Timestamp(time));
        if (isNew)
            contents.parameters.setDefault(row.text("Name"), row.number("Default"));
    } else if (name == "GPS") {
        readDate(row, time);
    } else if (topicIndex == 0) {
        define(row, endOffset, idFor);
    } else if (const auto defined = m_topicsById.find(row.integer("FmtType"));
               name == "FMTU" && defined != m_topicsById.end()) {
        m_definitions[defined->second].unitIds = row.text("UnitIds");
        m_definitions[defined->second].multiplierIds = row.text("MultIds");
    } else if (name == "UNIT") {
        m_unitLabels[char(row.integer("Id"))] = toQString(row.text("Label"));
    } else if (name == "MULT") {
        m_multipliers[char(row.integer("Id"))] = row.number("Mult");
    } else if (name == "MSG") {
        readFirmwareText(row.text("Message"));
    } else if (name == "VER") {
        readVersion(row);
    } else if (!m_startsArmed.has_value()) {
        readArming(row);
    }
}

void DefinitionReader::define(const Row &row, std::uint64_t endOffset, const IdFor &idFor)
{
    const std::string name(row.text("Name"));
    const int id = row.integer("Type");
    const int length = row.integer("Length");
    if (name == "FMT" || !isPrintableName(name) || (!m_isText && (id == definitionId || length < int(headerBytes))))
        return;
    const std::string format(row.text("Format"));
    const std::string text =
        name + ' ' + std::to_string(length) + ' ' + format + ' ' + std::string(row.text("Columns"));
    auto known = m_topicsByText.find(text);
    if (known == m_topicsByText.end()) {
        const auto columns = columnsOf(name, format, toQString(row.text("Columns")), m_isText);
        const std::size_t size =
            !columns || columns->empty() ? 0 : columns->back().offset + columns->back().sizeBytes();
        const bool isReadable = columns && (m_isText || size + headerBytes <= std::size_t(length));
        const std::optional<std::uint32_t> added =
            contents.addTopic(isReadable ? Topic{.name = name, .columns = *columns} : Topic{name, Topic::Role::Hidden});
        if (!added)
            return;
        m_definitions.push_back({.format = isReadable ? format : ""});
        known = m_topicsByText.emplace(text, *added).first;
    } else if (const auto bound = m_topicsById.find(id);
               bound != m_topicsById.end() && bound->second == known->second) {
        return;
    }
    m_topicsById[id] = known->second;
    if (const std::optional<std::uint16_t> scannerId = idFor(name, id))
        contents.bind({endOffset, *scannerId, framingOf(known->second, length)});
}

Framing DefinitionReader::framingOf(std::uint32_t topicIndex, int length) const
{
    static const TopicNames watched{"FMT", "FMTU", "UNIT", "MULT", "PARM", "MSG", "VER", "GPS", "ARM", "EV"};
    const Topic &topic = contents.topics[topicIndex];
    Framing framing{topicIndex, std::uint16_t(m_isText ? int(topic.columns.size()) : length),
                    std::uint16_t(m_isText ? 1 : length)};
    framing.isWatched = topic.role == Topic::Role::Records && watched.contains(topic.name);
    const auto [column, clock] = clockOf(topic);
    const std::size_t clockBytes = clock == Framing::Clock::Microseconds ? 8 : 4;
    if (topic.name == m_paceTopic && topic.role == Topic::Role::Records) {
        framing.clock = Framing::Clock::Pace;
    } else if (column && m_paceTopic.empty() && (m_isText || column->sizeBytes() == clockBytes)) {
        framing.clock = clock;
        framing.timePlace = std::uint16_t(m_isText ? column - topic.columns.data() : column->offset);
    }
    return framing;
}

void DefinitionReader::readFirmwareText(std::string_view text)
{
    using enum Firmware::Kind;
    if (m_hasVehicleType)
        return;
    static const QRegularExpression form(
        uR"(\b(?:Ardu|APM:)?(Copter|Plane|Rover|(?<=Ardu)Sub|Blimp|AntennaTracker) [Vv]\d[^\r\n]*)"_s);
    static const QMap<QString, Firmware::Kind> kinds{{u"Copter"_s, Copter}, {u"Plane"_s, Plane},
                                                     {u"Rover"_s, Rover},   {u"Sub"_s, Sub},
                                                     {u"Blimp"_s, Blimp},   {u"AntennaTracker"_s, Tracker}};
    if (const QRegularExpressionMatch found = form.match(toQString(text)); found.hasMatch()) {
        contents.firmware.kind = kinds[found.captured(1)];
        contents.survey.facts.firmware = printable(found.captured().trimmed());
        m_hasVehicleType = true;
    }
}

void DefinitionReader::readVersion(const Row &row)
{
    using enum Firmware::Kind;
    static const std::map<int, Firmware::Kind> kinds{{1, Rover}, {2, Copter}, {3, Plane},  {4, Tracker},
                                                     {7, Sub},   {12, Blimp}, {13, Copter}};
    readFirmwareText(row.text("FWS"));
    // A maker's own build has a name of its own, but still says what it is.
    if (const auto kind = kinds.find(row.integer("BU")); kind != kinds.end()) {
        contents.firmware.kind = kind->second;
        contents.survey.facts.firmware = printable(toQString(row.text("FWS")));
        m_hasVehicleType = true;
    }
}

void DefinitionReader::readDate(const Row &row, Duration time)
{
    const bool isOld = row.integer("GWk") < 0;
    const int week = row.integer(isOld ? "Week" : "GWk");
    const int milliseconds = row.integer(isOld ? "TimeMS" : "GMS");
    if (week > 0 && week < 10'000 && milliseconds >= 0)
        contents.addDateClue(time, fromGpsTime(week, milliseconds), row.integer("Status") >= 3);
}

void DefinitionReader::readArming(const Row &row)
{
    constexpr int armed = 10;
    constexpr std::array onlyWhileArmed{11, 15, 28};
    if (row.topicName() == "ARM")
        m_startsArmed = row.integer("ArmState") == 0;
    else if (row.topicName() == "EV" && row.integer("Id") == armed)
        m_startsArmed = false;
    else if (row.topicName() == "EV" && std::ranges::count(onlyWhileArmed, row.integer("Id")) > 0)
        m_startsArmed = true;
}

bool DefinitionReader::isSdlog2() const
{
    return std::ranges::any_of(contents.topics,
                               [](const Topic &topic) { return topic.name == "TIME" && topic.find("StartTime"); });
}

void DefinitionReader::applyUnits(Topic &topic, const Definition &definition) const
{
    // The record that marks the instance may have been lost, and the instances must not be mixed for that.
    static const TopicNames instanceNames{"I", "C", "IMU", "Inst", "Instance"};
    if (definition.unitIds.empty() && definition.format.starts_with("QB")
        && instanceNames.contains(topic.columns[1].name))
        topic.instanceColumn = 1;
    for (std::size_t i = 0; i < std::min(topic.columns.size(), definition.unitIds.size()); ++i) {
        const auto label = m_unitLabels.find(definition.unitIds[i]);
        const auto multiplier =
            m_multipliers.find(i < definition.multiplierIds.size() ? definition.multiplierIds[i] : '-');
        topic.columns[i].unit = unitOf(definition.format[i], label == m_unitLabels.end() ? QString() : label->second,
                                       multiplier == m_multipliers.end() ? 1 : multiplier->second);
        if (definition.unitIds[i] == '#' && !topic.instanceColumn)
            topic.instanceColumn = i;
    }
}

void DefinitionReader::finish()
{
    for (std::size_t i = 0; i < contents.topics.size(); ++i) {
        Topic &topic = contents.topics[i];
        applyUnits(topic, m_definitions[i]);
        if (topic.role == Topic::Role::Hidden && topic.count > 0)
            contents.addCaveat(
                Text::tr("%1 is left out, because its definition cannot be read.").arg(toQString(topic.name)));
    }
    if (!m_paceTopic.empty()) {
        contents.survey.facts.hasClock = false;
        contents.addCaveat(Text::tr("This log has no times. They are estimated, at ten %1 records a second.")
                               .arg(toQString(m_paceTopic)));
    }
    contents.isSimulated = contents.find("SIM") != nullptr;
    contents.finish();
}

} // namespace binnacle::dataflash
