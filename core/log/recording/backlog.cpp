#include "core/log/recording/backlog.h"

#include <utility>

namespace binnacle::recording {

class Backlog::Journal final : public PacketJournal {
public:
    Journal(std::shared_ptr<Backlog> backlog, DeviceSettings settings)
        : m_backlog(std::move(backlog))
        , m_settings(std::move(settings))
    {
        std::erase_if(m_settings.attachments, [](const Attachment &file) { return file.isSecret; });
    }

    void begin(const Tracker &state) override { m_firstState = state.clone(); }

    void append(const Packet &packet) override
    {
        if (!m_device)
            m_device = m_backlog->join(m_settings, std::move(m_firstState));
        m_backlog->add(*m_device, packet);
    }

private:
    std::shared_ptr<Backlog> m_backlog;
    DeviceSettings m_settings;
    std::shared_ptr<const Tracker> m_firstState;
    std::optional<std::size_t> m_device;
};

Backlog::Backlog(std::size_t limitBytes)
    : m_limitBytes(limitBytes)
{
}

std::shared_ptr<PacketJournal> Backlog::journalFor(const DeviceSettings &settings)
{
    return std::make_shared<Journal>(shared_from_this(), settings);
}

std::size_t Backlog::join(const DeviceSettings &settings, std::shared_ptr<const Tracker> state)
{
    const std::scoped_lock lock(m_mutex);
    if (m_firstStates.size() == deviceLimit)
        return deviceLimit;
    m_round.devices.push_back(settings);
    m_firstStates.push_back(std::move(state));
    return m_firstStates.size() - 1;
}

void Backlog::add(std::size_t device, const Packet &packet)
{
    const std::scoped_lock lock(m_mutex);
    if (device == deviceLimit || m_round.bytes.size() + m_round.entries.size() * sizeof(Entry) >= m_limitBytes) {
        if (m_round.lostCount++ == 0)
            m_round.firstLossTime = packet.time;
        return;
    }
    m_round.entries.push_back(
        {packet.time, {device, packet.kind, packet.peer}, m_round.bytes.size(), packet.bytes.size()});
    binnacle::append(m_round.bytes, packet.bytes);
}

void Backlog::addBookmark(Timestamp time, const QString &text)
{
    const std::scoped_lock lock(m_mutex);
    m_round.bookmarks.push_back({Remark::Kind::Bookmark, time, text});
}

Backlog::Round Backlog::take()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_round, {});
}

std::size_t Backlog::deviceCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_firstStates.size();
}

std::shared_ptr<const Tracker> Backlog::firstState(std::size_t device) const
{
    const std::scoped_lock lock(m_mutex);
    return device < m_firstStates.size() ? m_firstStates[device] : nullptr;
}

} // namespace binnacle::recording
