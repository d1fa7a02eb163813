#include "core/families/helm/protocol/frame.h"

#include <numeric>
#include <type_traits>

namespace binnacle::helm {

namespace {

/// Hands `visit` the fixed fields of the frame's type, in wire order. It returns false for an unknown type.
template <typename FrameT, typename Visit>
bool visitFields(FrameT &frame, Visit visit)
{
    const auto fields = [&visit](auto &...field) {
        (visit(field), ...);
        return true;
    };
    switch (frame.type) {
    case FrameType::Send64: return fields(frame.id, frame.address64, frame.options);
    case FrameType::Send16: return fields(frame.id, frame.address16, frame.options);
    case FrameType::AtCommand:
    case FrameType::AtQueued: return fields(frame.id, frame.command);
    case FrameType::SendNew: return fields(frame.id, frame.address64, frame.address16, frame.radius, frame.options);
    case FrameType::Received64: return fields(frame.address64, frame.rssi, frame.options);
    case FrameType::Received16: return fields(frame.address16, frame.rssi, frame.options);
    case FrameType::AtAnswer: return fields(frame.id, frame.command, frame.status);
    case FrameType::SendStatus: return fields(frame.id, frame.status);
    case FrameType::ModemStatus: return fields(frame.status);
    case FrameType::SendStatusNew:
        return fields(frame.id, frame.address16, frame.retries, frame.status, frame.discovery);
    case FrameType::ReceivedNew: return fields(frame.address64, frame.address16, frame.options);
    case FrameType::RemoteAtCommand:
        return fields(frame.id, frame.address64, frame.address16, frame.options, frame.command);
    case FrameType::RemoteAtAnswer:
        return fields(frame.id, frame.address64, frame.address16, frame.command, frame.status);
    case FrameType::ToPond:
    case FrameType::FromPond: return true;
    }
    return false;
}

bool needsEscape(std::uint8_t byte)
{
    constexpr std::uint8_t xon = 0x11;
    constexpr std::uint8_t xoff = 0x13;
    return byte == frameStart || byte == frameEscape || byte == xon || byte == xoff;
}

} // namespace

std::optional<Frame> Frame::parse(ByteView frameData)
{
    if (frameData.empty())
        return std::nullopt;
    Frame frame{FrameType(frameData[0])};
    ByteView rest = frameData.subspan(1);
    bool isWhole = true;
    const bool isKnown = visitFields(frame, [&]<typename T>(T &field) {
        constexpr bool isText = std::same_as<T, std::string>;
        constexpr std::size_t size = isText ? 2 : sizeof(T);
        isWhole = isWhole && rest.size() >= size;
        if (!isWhole)
            return;
        if constexpr (isText)
            field = asText(rest.first(size));
        else
            field = T(toNumber(rest.first(size)));
        rest = rest.subspan(size);
    });
    frame.data = toBytes(rest);
    return isKnown && isWhole ? std::optional(std::move(frame)) : std::nullopt;
}

Bytes Frame::frameData() const
{
    Bytes bytes{std::uint8_t(type)};
    visitFields(*this, [&bytes]<typename T>(const T &field) {
        if constexpr (std::same_as<T, std::string>)
            append(bytes, asBytes(field));
        else if constexpr (std::is_enum_v<T>)
            appendBigEndian(bytes, std::underlying_type_t<T>(field));
        else
            appendBigEndian(bytes, field);
    });
    append(bytes, data);
    return bytes;
}

Bytes Frame::encode(ApiMode mode) const
{
    return wrapFrame(frameData(), mode);
}

bool Frame::isSend() const
{
    return type == FrameType::Send16 || type == FrameType::Send64 || type == FrameType::SendNew;
}

bool Frame::isReceived() const
{
    return hasRssi() || type == FrameType::ReceivedNew;
}

bool Frame::isSendStatus() const
{
    return type == FrameType::SendStatus || type == FrameType::SendStatusNew;
}

RadioAddress Frame::peer() const
{
    return address16 == RadioAddress::None && address64 == 0xFFFF ? RadioAddress::Broadcast : address16;
}

Bytes wrapFrame(ByteView frameData, ApiMode mode)
{
    Bytes body;
    appendBigEndian(body, std::uint16_t(frameData.size()));
    append(body, frameData);
    body.push_back(std::uint8_t(0xFF - std::accumulate(frameData.begin(), frameData.end(), 0)));

    Bytes wire{frameStart};
    for (const std::uint8_t byte : body) {
        if (mode == ApiMode::Escaped && needsEscape(byte))
            wire.insert(wire.end(), {frameEscape, std::uint8_t(byte ^ escapeFlip)});
        else
            wire.push_back(byte);
    }
    return wire;
}

std::uint64_t toNumber(ByteView value)
{
    return std::accumulate(value.begin(), value.end(), std::uint64_t(0),
                           [](std::uint64_t number, std::uint8_t byte) { return number << 8 | byte; });
}

} // namespace binnacle::helm
