#pragma once

#include "core/device/api/family.h"
#include "core/device/live/packet_journal.h"
#include "core/log/recording/format.h"

#include <mutex>

namespace binnacle::recording {

/// Holds what waits for the disk. Any thread adds to it without waiting; when it is full, packets are counted and
/// dropped.
class Backlog final : public std::enable_shared_from_this<Backlog> {
public:
    static constexpr std::size_t defaultLimitBytes = 64 << 20;

    struct Entry {
        Timestamp time;
        Stream stream;
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    struct Round {
        /// These are the new devices, in the order of their numbers.
        std::vector<DeviceSettings> devices;
        std::vector<Entry> entries;
        Bytes bytes;
        std::vector<Remark> bookmarks;
        std::uint64_t lostCount = 0;
        Timestamp firstLossTime;
    };

    explicit Backlog(std::size_t limitBytes = defaultLimitBytes);

    /// The device joins with its first packet, so one whose link never opens leaves no trace.
    [[nodiscard]] std::shared_ptr<PacketJournal> journalFor(const DeviceSettings &settings);
    void addBookmark(Timestamp time, const QString &text);
    [[nodiscard]] Round take();

    [[nodiscard]] std::size_t deviceCount() const;
    /// Returns the device's tracker as it stood when it joined.
    [[nodiscard]] std::shared_ptr<const Tracker> firstState(std::size_t device) const;

private:
    class Journal;

    std::size_t join(const DeviceSettings &settings, std::shared_ptr<const Tracker> state);
    void add(std::size_t device, const Packet &packet);

    std::size_t m_limitBytes;
    mutable std::mutex m_mutex;
    Round m_round;
    std::vector<std::shared_ptr<const Tracker>> m_firstStates;
};

} // namespace binnacle::recording
