#pragma once

#include "core/base/event.h"
#include "core/base/packet.h"
#include "core/base/shared.h"
#include "core/base/time.h"

#include <QString>

#include <array>
#include <string>
#include <variant>

namespace binnacle {

using Number = std::variant<std::int64_t, std::uint64_t, double>;
/// Text is UTF-8.
using Value = std::variant<bool, std::int64_t, std::uint64_t, double, std::string, std::vector<Number>>;

template <typename T>
Value toValue(const T &value)
{
    if constexpr (std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, std::uint64_t>)
        return std::int64_t(value);
    else if constexpr (std::floating_point<T>)
        return double(value);
    else if constexpr (std::same_as<T, QString>)
        return value.toStdString();
    else if constexpr (std::convertible_to<T, std::string_view>)
        return std::string(value);
    else
        return value;
}

/// Returns the value, or one element of an array, as a number. Text has none.
std::optional<double> toDouble(const Value &value, int element = -1);

struct Field {
    Field() = default;
    template <typename T>
    Field(std::string_view fieldName, const T &fieldValue)
        : name(fieldName)
        , value(toValue(fieldValue))
    {
    }

    bool operator==(const Field &) const = default;

    /// The name is a literal, or belongs to the record's `nameOwner`.
    std::string_view name;
    Value value;
};

/// Says which robot on a link a record is about, such as {"system", 1}. It is empty where there is only one.
struct Origin {
    struct Tag {
        std::string_view name;
        int value = 0;
        auto operator<=>(const Tag &) const = default;
    };

    /// Returns the values joined by slashes, as in "1/1".
    [[nodiscard]] std::string label() const;
    auto operator<=>(const Origin &) const = default;

    std::array<Tag, 2> tags{};
};

/// Keeps alive the names that a record has from a file, so that the record can outlive its tracker and cross threads.
struct NameOwner {
    /// Records are equal by their content, whoever owns their names.
    bool operator==(const NameOwner & /*other*/) const { return true; }

    std::shared_ptr<const void> owner;
};

/// Says which exports name a record's instance outside its fields. Each value includes those before it.
enum class InstanceExport : std::uint8_t { None, Mcap, Json, Csv };

/// Represents one decoded message: what scripts read, exports hold and plots draw.
struct Record {
    [[nodiscard]] const Value *find(std::string_view fieldName) const;
    /// Returns a numeric field, or one element of it, if the record has it.
    [[nodiscard]] std::optional<double> number(std::string_view fieldName, int element = -1) const;
    /// Returns the time that scripts and exports are given.
    [[nodiscard]] Timestamp unixTime() const { return writtenTime.value_or(time); }
    /// A derived record's topic is in round brackets. See `RecordSink::wantsDerivedRecords()`.
    [[nodiscard]] static bool isDerived(std::string_view topicName) { return topicName.starts_with('('); }
    bool operator==(const Record &) const = default;

    Timestamp time;
    std::string_view topic;
    std::vector<Field> fields;
    Origin origin;
    /// Tells apart things of one kind on one robot: batteries, colour bins.
    std::string instance;
    /// This is the picture, where the record is a video frame.
    SharedBytes jpeg;
    /// This has the same meaning as `Packet::writtenTime`.
    std::optional<Timestamp> writtenTime;
    NameOwner nameOwner;
    InstanceExport instanceExport = InstanceExport::Mcap;
};

/// Receives a tracker's results. The base class discards them.
class RecordSink {
public:
    virtual ~RecordSink() = default;

    /// Lets a tracker skip decoding what nobody reads. Its state must not depend on the answer.
    [[nodiscard]] virtual bool wants(std::string_view /*topic*/) const { return false; }
    /// Returns the only fields that are read of a wanted topic, or none to have all. A tracker may still give more.
    [[nodiscard]] virtual std::span<const std::string> wantedFields(std::string_view /*topic*/) const { return {}; }
    /// A derived record is one that a tracker works out from several others. Series read them; exports do not.
    [[nodiscard]] virtual bool wantsDerivedRecords() const { return false; }
    virtual void addRecord(const Record & /*record*/) {}
    /// Stands in for a record that was not wanted.
    virtual void skipRecord(std::string_view /*topic*/) {}
    virtual void addEvent(const Event & /*event*/) {}
    /// Receives each whole frame of either direction as it was on the wire, if the protocol has a capture format.
    /// `packet` is the one that completed the frame.
    virtual void addFrame(const Packet & /*packet*/, std::string_view /*topic*/, ByteView /*frame*/) {}
    /// Stands in for a frame that is known to be corrupt.
    virtual void skipCorruptFrame() {}
};

/// Keeps everything that it is given.
class RecordList : public RecordSink {
public:
    [[nodiscard]] bool wants(std::string_view /*topic*/) const override { return true; }
    void addRecord(const Record &record) override { records.push_back(record); }
    void addEvent(const Event &event) override { events.push_back(event); }

    std::vector<Record> records;
    std::vector<Event> events;
};

} // namespace binnacle
