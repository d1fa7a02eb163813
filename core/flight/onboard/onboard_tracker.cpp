#include "core/flight/onboard/onboard_tracker.h"

#include "core/base/text.h"
#include "core/device/api/partial_records.h"
#include "core/flight/onboard/onboard_health_feed.h"
#include "core/flight/quantities.h"

#include <cmath>

namespace binnacle::onboard {

OnboardTracker::OnboardTracker(std::shared_ptr<const RuleBook> rules, const DerivedTopic &quantities)
    : m_rules(std::move(rules))
    , m_quantities(&quantities)
    , m_latest(contents().topics.size())
    , m_state(m_rules->firstState)
    , m_sizeBytes(sizeof(*this) + m_latest.size() * sizeof(std::vector<Latest>))
{
}

void OnboardTracker::onReceived(const Packet &packet, RecordSink &out)
{
    const Topic &topic = contents().topics[packet.topicIndex];
    if (topic.role == Topic::Role::Records && out.wants(topic.name)) {
        // The record is kept between calls to reuse its memory, because exports decode millions.
        thread_local Record record;
        if (record.nameOwner.owner != m_rules)
            record.nameOwner = {m_rules};
        record.time = packet.time;
        record.writtenTime = packet.writtenTime;
        topic.decodeInto(packet.bytes, record);
        out.addRecord(record);
    } else if (topic.role == Topic::Role::Records) {
        out.skipRecord(topic.name);
    }
    keep(packet, out);
}

void OnboardTracker::skim(std::span<const LogEntry> entries, RecordSink &out)
{
    for (const LogEntry &entry : entries) {
        if (m_state.partialText)
            advance(entry.packet.time, out);
        keep(entry.packet, out);
    }
}

void OnboardTracker::keep(const Packet &packet, RecordSink &out)
{
    const Topic &topic = contents().topics[packet.topicIndex];
    Latest *latest = topic.role == Topic::Role::Records ? findOrAddLatest(packet, topic) : nullptr;
    if (latest) {
        latest->time = std::max(latest->time, packet.time);
        latest->writtenTime =
            latest->time == packet.time ? packet.writtenTime : packet.writtenTime.value_or(packet.time);
        ++latest->count;
        latest->rate.add(latest->time);
        latest->bytes.assign(packet.bytes.begin(), packet.bytes.end());
    }
    if (!m_rules->rulesOf(packet.topicIndex).empty())
        applyRules(packet, latest, out);
}

OnboardTracker::Latest *OnboardTracker::findOrAddLatest(const Packet &packet, const Topic &topic)
{
    std::vector<Latest> &instances = m_latest[packet.topicIndex];
    const Column *column = topic.instanceColumn ? &topic.columns[*topic.instanceColumn] : nullptr;
    for (Latest &latest : instances) {
        if (!column
            || (column->isText() ? column->text(latest.bytes) == column->text(packet.bytes)
                                 : column->number(latest.bytes) == column->number(packet.bytes)))
            return &latest;
    }
    if (instances.size() == instanceLimit) {
        m_hasOverflowed = true;
        return nullptr;
    }
    m_sizeBytes += sizeof(Latest) + packet.bytes.size();
    return &instances.emplace_back();
}

void OnboardTracker::applyRules(const Packet &packet, const Latest *latest, RecordSink &out)
{
    const Topic &topic = contents().topics[packet.topicIndex];
    const auto headline = [this] {
        return std::tuple(m_state.isArmed, m_state.isAirborne, m_state.mode, m_state.masks);
    };
    const auto before = headline();
    m_state.time = std::max(m_state.time, packet.time);
    RuleContext context{contents(), m_state, out, packet.bytes};
    const Column *instanceColumn = topic.instanceColumn ? &topic.columns[*topic.instanceColumn] : nullptr;
    for (const RuleBook::BoundRule &rule : m_rules->rulesOf(packet.topicIndex)) {
        const double instance =
            instanceColumn ? instanceColumn->number(packet.bytes) : topic.instance.value_or(rule.instanceByName);
        context.instance = instance >= 0 && instance < 256 ? int(instance) : 255;
        context.columns = rule.columns;
        rule.apply(context);
    }
    if (!context.derivedTopic.empty() && latest) {
        const Place place =
            m_repeated[context.derivedTopic] = {packet.topicIndex, latest - m_latest[packet.topicIndex].data()};
        if (out.wantsDerivedRecords() && out.wants(context.derivedTopic))
            out.addRecord(repeatedRecord(context.derivedTopic, place));
    }
    if (before == headline() && m_lastStatusTime && m_state.time - *m_lastStatusTime < 1s)
        return;
    const bool isArmed = m_state.isArmed.value_or(false);
    addSensorEvents(std::get<SensorMasks>(before), m_state.masks, contents().firmware.autopilot(), isArmed,
                    isArmed && std::get<0>(before) != true, m_state.time, out);
    m_lastStatusTime = m_state.time;
    if (out.wantsDerivedRecords() && out.wants(derived::status))
        out.addRecord(statusRecord());
}

std::optional<Timestamp> OnboardTracker::nextDeadline() const
{
    return m_state.partialText ? std::optional<Timestamp>(m_state.partialText->time + 100ms) : std::nullopt;
}

void OnboardTracker::onDeadline(Timestamp /*due*/, RecordSink &out)
{
    const std::string text = std::exchange(m_state.partialText, std::nullopt)->text;
    RuleContext{contents(), m_state, out}.addText(Event::Severity::Info, toQString(decodeRobotText(text)));
}

Summary OnboardTracker::summary(Timestamp /*now*/) const
{
    const Firmware &firmware = contents().firmware;
    return {Summary::Contact::Answering, m_state.mode ? firmware.modeName(*m_state.mode) : firmware.name()};
}

QStringList OnboardTracker::caveats() const
{
    if (!m_hasOverflowed)
        return {};
    return {Text::tr("Only %1 instances of a topic are shown. All are exported.").arg(instanceLimit)};
}

Record OnboardTracker::recordOf(std::size_t topic, const Latest &latest) const
{
    Record record{.time = latest.time, .writtenTime = latest.writtenTime, .nameOwner = {m_rules}};
    contents().topics[topic].decodeInto(latest.bytes, record);
    return record;
}

std::vector<Record> OnboardTracker::latestRecords() const
{
    // A topic that the log has defined anew is there twice.
    std::map<std::pair<std::string_view, std::string>, Record> newest;
    for (std::size_t topic = 0; topic < m_latest.size(); ++topic) {
        for (const Latest &latest : m_latest[topic]) {
            Record record = recordOf(topic, latest);
            if (Record &kept = newest[{record.topic, record.instance}]; kept.topic.empty() || kept.time <= record.time)
                kept = std::move(record);
        }
    }
    std::vector<Record> records;
    records.reserve(newest.size());
    for (auto &[key, record] : newest)
        records.push_back(std::move(record));
    return records;
}

std::vector<Record> OnboardTracker::derivedRecords() const
{
    std::vector<Record> records;
    if (m_lastStatusTime)
        records.push_back(statusRecord());
    for (const auto &[derivedTopic, place] : m_repeated)
        records.push_back(repeatedRecord(derivedTopic, place));
    return records;
}

Record OnboardTracker::statusRecord() const
{
    Record record{m_state.time, derived::status, {{"autopilot", int(contents().firmware.autopilot())}}};
    if (m_state.isArmed)
        record.fields.emplace_back("armed", *m_state.isArmed);
    if (m_state.isAirborne)
        record.fields.emplace_back("airborne", *m_state.isAirborne);
    if (m_state.mode)
        record.fields.emplace_back("mode", *m_state.mode);
    const std::array masks{m_state.masks.present, m_state.masks.enabled, m_state.masks.health};
    for (std::size_t i = 0; i < SensorMasks::fieldNames.size(); ++i)
        record.fields.emplace_back(SensorMasks::fieldNames[i], std::uint32_t(masks[i % 3] >> (i / 3 * 32)));
    return record;
}

Record OnboardTracker::repeatedRecord(std::string_view derivedTopic, Place place) const
{
    Record record = recordOf(place.first, m_latest[place.first][place.second]);
    record.topic = derivedTopic;
    record.instance.clear();
    if (derivedTopic == derived::position)
        record.fields.emplace_back("home_down", m_state.homeDownM);
    return record;
}

VehicleStatus OnboardTracker::statusOf(const Origin & /*vehicle*/) const
{
    const std::vector<Record> records = formulaInputsOf(*this);
    const auto latest = [&](Quantity quantity) -> std::optional<Sample> {
        const SeriesKey key = quantityKey(quantity);
        const DerivedField *field = m_quantities->find(key.topic, key.field);
        const std::optional<SeriesKey> source = field ? field->sourceAmong(records, {}) : std::nullopt;
        for (const Record &record : records) {
            if (const std::optional<double> value = source ? source->valueIn(record) : std::nullopt;
                value && std::isfinite(*value))
                return Sample{record.time, *value};
        }
        return std::nullopt;
    };
    using Reading = VehicleStatus::Reading;
    // ArduPilot logs its load only every ten seconds.
    VehicleStatus status{.isOnboard = true,
                         .timeout = 15s,
                         .autopilot = contents().firmware.autopilot(),
                         .loadPercent = latest(Quantity::Load),
                         .voltageV = latest(Quantity::BatteryVoltage),
                         .currentA = latest(Quantity::BatteryCurrent),
                         .remainingPercent = latest(Quantity::BatteryRemaining),
                         .lastText = m_state.lastText};
    if (m_state.isArmed && m_lastStatusTime)
        status.armed = armedReading(m_state.time, *m_state.isArmed);
    if (m_state.mode)
        status.mode = Reading{contents().firmware.modeName(*m_state.mode), m_state.time};
    if (const std::optional<Sample> fix = latest(Quantity::GpsFix)) {
        const std::optional<Sample> satellites = latest(Quantity::GpsSatellites);
        status.gps = Reading::ofGps(fix->time, int(std::clamp(fix->value, 0.0, 255.0)),
                                    satellites ? std::optional(satellites->value) : std::nullopt);
    }
    if (const std::optional<Sample> aboveHome = latest(Quantity::Altitude))
        status.altitude = Reading::ofAltitude(*aboveHome, false);
    else if (const std::optional<Sample> aboveSea = latest(Quantity::AltitudeMsl))
        status.altitude = Reading::ofAltitude(*aboveSea, true);
    if (const std::optional<Sample> strength = latest(Quantity::LinkSignal))
        status.radio = Reading::ofRadio(*strength);
    if (m_lastStatusTime)
        status.sensors = {m_state.time, m_state.masks, m_rules->infersSensors};
    return status;
}

StatusSeriesKeys OnboardTracker::statusSeriesOf(const Origin & /*vehicle*/) const
{
    StatusSeriesKeys keys{.autopilot = {std::string(derived::status), "autopilot"},
                          .voltage = quantityKey(Quantity::BatteryVoltage),
                          .load = quantityKey(Quantity::Load)};
    for (std::size_t i = 0; i < keys.masks.size(); ++i)
        keys.masks[i] = {std::string(derived::status), std::string(SensorMasks::fieldNames[i])};
    return keys;
}

std::unique_ptr<HealthFeed> OnboardTracker::makeHealthFeed(HealthFollowers &followers) const
{
    return std::make_unique<OnboardHealthFeed>(followers[Origin()], *m_quantities);
}

} // namespace binnacle::onboard
