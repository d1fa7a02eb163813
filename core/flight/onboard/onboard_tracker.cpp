#include "core/flight/onboard/onboard_tracker.h"

#include "core/base/text.h"
#include "core/device/api/partial_records.h"
#include "core/device/api/reusable_record.h"
#include "core/flight/onboard/onboard_health_feed.h"
#include "core/flight/quantities.h"

#include <cmath>

namespace binnacle::onboard {

namespace {

void store(const Packet &packet, OnboardTracker::Latest &latest)
{
    latest.writtenTime = latest.time == packet.time ? packet.writtenTime : packet.writtenTime.value_or(packet.time);
    latest.bytes.assign(packet.bytes.begin(), packet.bytes.end());
}

int instanceNumberIn(const Column &column, ByteView bytes)
{
    const double number = column.type == ColumnType::UInt8 ? bytes[column.offset] : column.number(bytes);
    return number >= 0 && number < 256 ? int(number) : 255;
}

} // namespace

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
        Record &record = reusableRecord(packet.topicIndex);
        if (record.nameOwner.owner != m_rules)
            record.nameOwner = {m_rules};
        record.origin = {};
        record.time = packet.time;
        record.writtenTime = packet.writtenTime;
        topic.decodeInto(packet.bytes, record, out.wantedFields(topic.name));
        out.addRecord(record);
    } else if (topic.role == Topic::Role::Records) {
        out.skipRecord(topic.name);
    }
    Latest *latest = count(packet, topic);
    if (latest)
        store(packet, *latest);
    if (!m_rules->rulesOf(packet.topicIndex).empty())
        applyRules(packet, latest, out);
}

// Only the last record of each topic and instance has to be copied.
void OnboardTracker::skim(std::span<const LogEntry> entries, RecordSink &out)
{
    Q_ASSERT(!out.wantsDerivedRecords());
    const std::span<const Topic> topics = contents().topics;
    for (const LogEntry &entry : entries) {
        const Packet &packet = entry.packet;
        if (m_state.partialText) [[unlikely]]
            advance(packet.time, out);
        Latest *latest = count(packet, topics[packet.topicIndex]);
        if (latest)
            latest->unstored = &packet;
        if (!m_rules->rulesOf(packet.topicIndex).empty())
            applyRules(packet, latest, out);
    }
    for (std::vector<Latest> &instances : m_latest) {
        for (Latest &latest : instances) {
            if (const Packet *last = std::exchange(latest.unstored, nullptr))
                store(*last, latest);
        }
    }
}

Q_ALWAYS_INLINE OnboardTracker::Latest *OnboardTracker::count(const Packet &packet, const Topic &topic)
{
    if (topic.role != Topic::Role::Records)
        return nullptr;
    const std::uint64_t identity =
        topic.instanceColumn ? topic.columns[*topic.instanceColumn].identity(packet.bytes) : 0;
    std::vector<Latest> &instances = m_latest[packet.topicIndex];
    // Instances mostly come in the order of their numbers.
    auto found = identity < instances.size() && instances[identity].identity == identity
        ? instances.begin() + std::ptrdiff_t(identity)
        : std::ranges::find(instances, identity, &Latest::identity);
    Latest *latest = found == instances.end() ? addLatest(packet, identity) : &*found;
    if (latest) {
        latest->time = std::max(latest->time, packet.time);
        latest->rate.add(latest->time);
    }
    return latest;
}

OnboardTracker::Latest *OnboardTracker::addLatest(const Packet &packet, std::uint64_t identity)
{
    std::vector<Latest> &instances = m_latest[packet.topicIndex];
    if (instances.size() == instanceLimit) {
        m_hasOverflowed = true;
        return nullptr;
    }
    m_sizeBytes += sizeof(Latest) + packet.bytes.size();
    return &instances.emplace_back(Latest{identity});
}

void OnboardTracker::applyRules(const Packet &packet, const Latest *latest, RecordSink &out)
{
    const Topic &topic = contents().topics[packet.topicIndex];
    m_state.time = std::max(m_state.time, packet.time);
    RuleContext context{contents(), m_state, out, packet.bytes};
    const std::optional<int> instance =
        topic.instanceColumn ? instanceNumberIn(topic.columns[*topic.instanceColumn], packet.bytes) : topic.instance;
    for (const RuleBook::BoundRule &rule : m_rules->rulesOf(packet.topicIndex)) {
        context.instance = instance.value_or(rule.instanceByName);
        context.columns = rule.columns;
        rule.apply(context);
    }
    if (!context.derivedTopic.empty() && latest) {
        const Place place =
            m_repeated[context.derivedTopic] = {packet.topicIndex, latest - m_latest[packet.topicIndex].data()};
        if (out.wantsDerivedRecords() && out.wants(context.derivedTopic))
            out.addRecord(repeatedRecord(context.derivedTopic, place));
    }
    if (!m_published || m_state.time - m_published->time >= 1s || m_state.masks != m_published->masks
        || m_state.isArmed != m_published->isArmed || m_state.isAirborne != m_published->isAirborne
        || m_state.mode != m_published->mode)
        publishStatus(out);
}

void OnboardTracker::publishStatus(RecordSink &out)
{
    if (!m_published && m_rules->firstState.isArmed == true)
        out.addEvent({m_state.time, Event::Severity::Info, "armed", Text::trNoop("Armed before the log began")});
    if (!m_published && contents().hasCrashReport)
        out.addEvent({m_state.time, Event::Severity::Warning, "autopilot_crashed",
                      Text::trNoop("The log holds a hard fault report")});
    const PublishedStatus before = m_published.value_or(PublishedStatus());
    m_state.masks = m_state.masks.following(before.masks);
    m_published = {m_state.time, m_state.isArmed, m_state.isAirborne, m_state.mode, m_state.masks};
    const bool isArmed = m_state.isArmed.value_or(false);
    addSensorEvents(before.masks, m_state.masks, maskAutopilot(), isArmed, isArmed && before.isArmed != true,
                    m_state.time, out);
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
    if (m_published)
        records.push_back(statusRecord());
    for (const auto &[derivedTopic, place] : m_repeated)
        records.push_back(repeatedRecord(derivedTopic, place));
    return records;
}

Record OnboardTracker::statusRecord() const
{
    Record record{m_state.time, derived::status, {{"autopilot", int(maskAutopilot())}}};
    if (m_state.isArmed)
        record.fields.emplace_back("armed", *m_state.isArmed);
    if (m_state.isAirborne)
        record.fields.emplace_back("airborne", *m_state.isAirborne);
    if (m_state.mode)
        record.fields.emplace_back("mode", *m_state.mode);
    m_state.masks.appendTo(record);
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

QString OnboardTracker::firmwareVersionOf(const Origin & /*vehicle*/) const
{
    return firmwareVersionIn(contents().survey.facts.firmware);
}

Airframe OnboardTracker::airframeOf(const Origin & /*vehicle*/) const
{
    Airframe airframe = Airframe::of(std::nullopt, contents().firmware, contents().parameters);
    airframe.isSimulated = contents().isSimulated;
    return airframe;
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
                         .autopilot = maskAutopilot(),
                         .loadPercent = latest(Quantity::Load),
                         .voltageV = latest(Quantity::BatteryVoltage),
                         .currentA = latest(Quantity::BatteryCurrent),
                         .remainingPercent = latest(Quantity::BatteryRemaining),
                         .lastText = m_state.lastText};
    if (m_state.isArmed && m_published)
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
    if (m_published)
        status.sensors = {m_state.time, m_published->masks, m_rules->infersSensors};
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
