#pragma once

#include "core/flight/onboard/block_walker.h"

namespace binnacle::ulog {

/// These are the places of the topics that stand for all messages other than data.
enum BuiltInTopic : std::uint32_t {
    /// The payload begins with the message's type.
    DefinitionTopic,
    TextTopic,
    TaggedTextTopic,
    DropoutTopic,
    /// These are the records of a format that cannot be read.
    UnreadableTopic
};

/// Finds the messages of a ULog: a size of two bytes, a type letter, and the body.
class Scanner {
public:
    /// The longest message fits, with the start of the next.
    static constexpr std::size_t lookAheadBytes = 66 << 10;

    static constexpr std::size_t dataHeaderBytes = 5;

    [[nodiscard]] static onboard::OrdinaryFrame ordinaryFrameAt(ByteView rest, std::span<const onboard::Framing> table)
    {
        const onboard::Framing *framing = dataAt(rest, table);
        const bool isOrdinary =
            framing && framing->clock == onboard::Framing::Clock::Microseconds && sizeAt(rest) <= rest.size();
        return isOrdinary ? onboard::OrdinaryFrame{framing, sizeAt(rest)} : onboard::OrdinaryFrame();
    }

    [[nodiscard]] static onboard::Frame frameAt(ByteView rest, const onboard::FramingTable &table, bool isAfterJunk);

    /// The records are decoded as they stand in the file.
    static void convert(LogBlock & /*block*/, const onboard::Contents & /*contents*/) {}

private:
    static constexpr std::size_t headerBytes = 3;

    static std::size_t sizeAt(ByteView rest) { return headerBytes + readLittleEndian<std::uint16_t>(rest); }

    /// Returns null unless a data message of a subscribed topic, with that topic's size, begins here.
    static const onboard::Framing *dataAt(ByteView rest, std::span<const onboard::Framing> table)
    {
        if (rest.size() < dataHeaderBytes || rest[2] != 'D')
            return nullptr;
        const auto size = readLittleEndian<std::uint16_t>(rest);
        const auto id = readLittleEndian<std::uint16_t>(rest, headerBytes);
        return id < table.size() && size >= table[id].minSize && size <= table[id].maxSize && size >= 2 ? &table[id]
                                                                                                        : nullptr;
    }

    static onboard::Frame dataFrame(ByteView rest, const onboard::Framing &framing)
    {
        const bool hasTime = framing.clock == onboard::Framing::Clock::Microseconds;
        return {onboard::Frame::Kind::Record,
                false,
                std::uint32_t(sizeAt(rest)),
                dataHeaderBytes,
                framing,
                hasTime ? readLittleEndian<std::uint64_t>(rest, dataHeaderBytes + framing.timePlace) : 0};
    }

    static bool startsKnownMessage(ByteView rest, const onboard::FramingTable &table);
};

} // namespace binnacle::ulog
