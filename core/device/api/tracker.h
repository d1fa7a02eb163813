#pragma once

#include "core/base/packet.h"
#include "core/base/record.h"

#include <QStringList>

namespace binnacle {

/// Represents one line about a device, for the device list.
struct Summary {
    enum class Contact {
        /// The robot has not answered since the link opened.
        Waiting,
        Answering,
        /// It answers, but not as it should.
        Troubled,
        Stale
    };

    Contact contact = Contact::Waiting;
    /// The text is a few words, such as "12 fps" or "Safe".
    QString text;
    /// Unless the device is answering, this gives the likely causes and what to try.
    QString advice;
};

/// Turns the packets of both directions into a robot's present state. It is a plain value, bounded in size, with no
/// clock: the same packets give the same state and records, however they are split and whenever `advance()` is called.
/// Families derive from `TrackerOf`.
class Tracker {
public:
    virtual ~Tracker() = default;

    void consume(const Packet &packet, RecordSink &out);
    /// Leaves the state that `consume()` of each would, but need give `out` only events and video frames.
    /// Worth overriding where logs hold millions of packets.
    virtual void skim(std::span<const LogEntry> entries, RecordSink &out);
    /// Fires each deadline up to `now`, at its own due time.
    void advance(Timestamp now, RecordSink &out);

    [[nodiscard]] virtual std::optional<Timestamp> nextDeadline() const { return std::nullopt; }
    [[nodiscard]] virtual Summary summary(Timestamp now) const = 0;
    /// Returns what could not be decoded so far, each with its cure.
    [[nodiscard]] virtual QStringList caveats() const { return {}; }
    /// Returns the latest record of each topic, origin and instance.
    [[nodiscard]] virtual std::vector<Record> latestRecords() const;
    /// Returns the latest of those that `RecordSink::wantsDerivedRecords()` asks for.
    [[nodiscard]] virtual std::vector<Record> derivedRecords() const { return {}; }

    /// Returns roughly what a copy costs. A log keeps fewer copies of a larger tracker.
    [[nodiscard]] virtual std::size_t copySizeBytes() const { return 16 << 10; }
    [[nodiscard]] virtual std::unique_ptr<Tracker> clone() const = 0;
    [[nodiscard]] virtual bool equals(const Tracker &other) const = 0;

    [[nodiscard]] bool isLinkOpen() const { return m_isLinkOpen; }

    /// Compares this base's part only, for the families' own operators. Others want `equals()`.
    bool operator==(const Tracker &) const = default;

protected:
    Tracker() = default;
    Tracker(const Tracker &) = default;
    Tracker &operator=(const Tracker &) = default;
    virtual void onReceived(const Packet &packet, RecordSink &out) = 0;
    /// Includes whatever the user sent with `raw`.
    virtual void onSent(const Packet &packet, RecordSink &out) = 0;
    virtual void onNote(Timestamp /*time*/, const Note & /*note*/, RecordSink & /*out*/) {}
    /// The link has opened or closed, so whatever was half received will never be finished.
    virtual void onLinkChanged(Timestamp /*time*/, RecordSink & /*out*/) {}
    /// An override must move or clear the deadline that fell due.
    virtual void onDeadline(Timestamp /*due*/, RecordSink & /*out*/) {}

    /// Passes a record on, and keeps it for `latestRecords()`.
    void publish(Record record, RecordSink &out);

private:
    void consumeNote(Timestamp time, const Note &note, RecordSink &out);

    std::vector<Shared<Record>> m_latest;
    bool m_isLinkOpen = true;
    bool m_isAfterEventNote = false;
};

/// `Derived` declares `bool operator==(const Derived &) const = default;`.
template <typename Derived>
class TrackerOf : public Tracker {
public:
    [[nodiscard]] std::unique_ptr<Tracker> clone() const final { return std::make_unique<Derived>(derived()); }

    [[nodiscard]] bool equals(const Tracker &other) const final
    {
        const auto *same = dynamic_cast<const Derived *>(&other);
        return same && derived() == *same;
    }

    bool operator==(const TrackerOf &) const = default;

private:
    [[nodiscard]] const Derived &derived() const { return static_cast<const Derived &>(*this); }
};

/// These are the notes that every tracker understands.
namespace notes {
constexpr std::string_view linkOpened = "link open";
constexpr std::string_view linkClosed = "link closed";
/// An event is recorded as two notes. The first has its code, and the second has its words for readers of release 0.1.
std::array<std::string, 2> ofEvent(const Event &event);
} // namespace notes

} // namespace binnacle
