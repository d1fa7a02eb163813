#include "tests/support/rig.h"

#include "tests/support/test.h"

#include <algorithm>
#include <utility>

namespace binnacle::test {

Rig::Rig(const Family &family, const QString &address)
    : m_family(family)
    , m_settings(valueOf(family.settingsFor(valueOf(Address::parse(address)))))
    , m_simulator(valueOf(family.simulatorFor(m_settings, m_now)))
    , m_controller(valueOf(Controller::create(family, m_settings, *this)))
{
    m_simulator->setHostBaud(valueOf(family.baudFor(m_settings.address)));
    m_simulator->advance(m_now, *this);
    plugCable();
}

Rig::~Rig() = default;

void Rig::run(Duration duration)
{
    const Timestamp end = m_now + duration;
    while (m_now < end)
        step(end);
}

bool Rig::runUntil(const std::function<bool()> &condition, Duration limit)
{
    const Timestamp end = m_now + limit;
    while (!condition()) {
        if (m_now >= end)
            return false;
        step(end);
    }
    return true;
}

bool Rig::runUntilReady()
{
    return runUntil([this] { return m_controller->isReady(); });
}

void Rig::step(Timestamp limit)
{
    exchange();
    const Timestamp next = *earliest({limit, m_nextRenewal, m_simulator->nextDeadline(), m_controller->nextDeadline()});
    m_now = std::max(next, m_now + 1us);
    if (m_now >= m_nextRenewal) {
        m_nextRenewal = m_now + 100ms;
        if (!m_isFrozen)
            m_controller->renewLease(m_now);
    }
    exchange();
    m_controller->advance(m_now);
    exchange();
}

void Rig::exchange()
{
    for (m_simulator->advance(m_now, *this); !m_fromSimulator.empty(); m_simulator->advance(m_now, *this)) {
        for (const OwnedPacket &packet : std::exchange(m_fromSimulator, {}))
            m_controller->receive(packet.view());
    }
}

CommandId Rig::submit(const Command &command)
{
    const auto id = CommandId(++m_commandCount);
    m_controller->submit(m_now, id, command);
    exchange();
    return id;
}

std::optional<Result<QString>> Rig::outcomeOf(CommandId id) const
{
    const auto outcome = m_outcomes.find(id);
    return outcome == m_outcomes.end() ? std::nullopt : std::optional(outcome->second);
}

Result<QString> Rig::perform(const QString &text, Duration limit)
{
    return perform(valueOf(Command::parse(text)), limit);
}

Result<QString> Rig::perform(const Command &command, Duration limit)
{
    const CommandId id = submit(command);
    if (!runUntil([&] { return m_outcomes.contains(id); }, limit))
        return fail(u"no reply to "_s + command.toString());
    return m_outcomes.at(id);
}

void Rig::pullCable()
{
    m_isPlugged = false;
    m_controller->linkLost(m_now, u"the cable was pulled"_s);
}

void Rig::plugCable()
{
    m_isPlugged = true;
    m_controller->linkOpened(m_now);
    exchange();
}

void Rig::write(ByteView bytes, PeerId /*peer*/)
{
    m_simulator->receive(m_now, bytes, PeerId::Any);
    m_simulator->advance(m_now, *this);
}

void Rig::send(ByteView bytes, PeerId peer)
{
    if (m_isPlugged && !m_isMuted && !bytes.empty() && peer == PeerId::Any)
        m_fromSimulator.emplace_back(Packet{m_now, PacketKind::Received, PeerId::Any, bytes});
}

void Rig::note(std::string_view text)
{
    if (m_isPlugged)
        m_fromSimulator.emplace_back(Packet{m_now, PacketKind::Note, PeerId::Any, asBytes(text)});
}

Bytes Rig::sentBytes() const
{
    Bytes sent;
    for (const OwnedPacket &packet : packets) {
        if (packet.kind == PacketKind::Sent)
            append(sent, packet.bytes);
    }
    return sent;
}

std::vector<Record> Rig::recordsOf(std::string_view topic) const
{
    std::vector<Record> found;
    std::ranges::copy_if(results.records, std::back_inserter(found),
                         [topic](const Record &record) { return record.topic == topic; });
    return found;
}

bool Rig::hasEvent(const QString &part) const
{
    return std::ranges::any_of(results.events, [&part](const Event &event) { return event.text().contains(part); });
}

void Rig::forget()
{
    packets.clear();
    results = {};
}

bool Rig::replaysExactly() const
{
    const std::unique_ptr<Tracker> fresh = valueOf(m_family.makeTracker(m_settings));
    RecordList replayed;
    for (const OwnedPacket &packet : packets)
        fresh->consume(packet.view(), replayed);
    fresh->advance(m_now, replayed);
    return fresh->equals(tracker()) && replayed.records == results.records && replayed.events == results.events;
}

} // namespace binnacle::test
