#pragma once

#include "core/families/ulog/protocol/event_metadata.h"
#include "core/families/ulog/protocol/formats.h"
#include "core/flight/onboard/contents.h"

namespace binnacle::ulog {

/// Reads the messages that apply to a whole log: formats, subscriptions, information, parameters and the date.
class DefinitionReader {
public:
    DefinitionReader();

    /// Checks the file's header and flags, and returns where its messages begin.
    Result<onboard::BlockStart> readHeader(ByteView head, const LogFile &file);
    /// Takes one watched message, which ends at `endOffset`.
    void take(std::uint32_t topicIndex, ByteView bytes, Duration time, std::uint64_t endOffset);
    void finish();

    [[nodiscard]] const EventMetadata &events() const { return m_events; }

    onboard::Contents contents;

private:
    void subscribe(ByteView body, std::uint64_t endOffset);
    [[nodiscard]] onboard::Framing addTopic(std::string_view name, int instance);
    void readKeyedValue(char type, ByteView body, Duration time);
    void readInformation(const Declaration &key, ByteView value, bool isContinued);
    void readDate(const onboard::Topic &topic, ByteView bytes, Duration time);
    void describeFirmware();

    Formats m_formats;
    /// The key is the topic's name, its instance and the revision of the formats.
    std::map<std::tuple<std::string, int, int>, onboard::Framing> m_framings;
    std::map<std::uint16_t, onboard::Framing> m_subscriptions;
    std::map<std::string, Bytes, std::less<>> m_information;
    std::map<std::string, double> m_defaults;
    bool m_hasDefaults = false;
    bool m_isEventMetadataWhole = false;
    EventMetadata m_events;
};

} // namespace binnacle::ulog
