#include "tests/support/rig_session.h"

#include <utility>

namespace binnacle::test {

namespace {

/// The rig keeps only the records that scripts see, so derived ones are worked out anew from its packets.
std::vector<Record> derivedRecordsOf(const Family &family, const Rig &rig, std::string_view wantedTopic)
{
    struct Gatherer final : RecordList {
        [[nodiscard]] bool wants(std::string_view name) const override { return name == topic; }
        [[nodiscard]] bool wantsDerivedRecords() const override { return true; }

        std::string_view topic;
    } gatherer;
    gatherer.topic = wantedTopic;
    const std::unique_ptr<Tracker> tracker = family.makeTracker(rig.settings()).value();
    for (const OwnedPacket &packet : rig.packets)
        tracker->consume(packet.view(), gatherer);
    return gatherer.records;
}

} // namespace

RigSession::RigSession(const Family &family, Rig &rig)
    : Session(family, rig.settings(), {rig.now(), rig.tracker().clone()})
    , m_rig(rig)
{
}

void RigSession::sync(Duration runFor)
{
    m_rig.run(runFor);
    for (const auto &[key, series] : m_series)
        fill(key, *series);
    m_events.assign(m_rig.results.events.begin(), m_rig.results.events.end());
    m_presentation = family().present(m_rig.tracker(), m_presentation);
    show({m_rig.now(), m_rig.tracker().clone(), m_presentation});
    for (const CommandId id : std::exchange(m_unanswered, {})) {
        if (const auto outcome = m_rig.outcomeOf(id))
            emit replied({id, *outcome});
        else
            m_unanswered.push_back(id);
    }
}

std::shared_ptr<const Series> RigSession::series(const SeriesKey &key)
{
    return m_series.try_emplace(key, std::make_shared<Series>()).first->second;
}

void RigSession::fill(const SeriesKey &key, Series &series) const
{
    series = Series();
    const bool isDerived = Record::isDerived(key.topic);
    const std::vector<Record> derived =
        isDerived ? derivedRecordsOf(family(), m_rig, key.topic) : std::vector<Record>();
    for (const Record &record : isDerived ? derived : m_rig.results.records) {
        if (const std::optional<double> value = key.valueIn(record))
            series.append({record.time, *value});
    }
}

CommandId RigSession::submit(const Command &command)
{
    submitted << command.toString();
    return m_unanswered.emplace_back(m_rig.submit(command));
}

void RigSession::release()
{
    m_rig.controller().release(m_rig.now());
}

} // namespace binnacle::test
