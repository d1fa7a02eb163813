#include "core/families/mavlink/tracker/vehicle_parameters.h"

#include <cmath>

namespace binnacle::mavlink {

namespace {

/// Returns whether the sender copies an integer's bytes into the float, rather than converting it.
bool copiesBytes(const Component &component, float sent)
{
    constexpr std::uint8_t copiedFlag = 0x10;
    constexpr std::uint8_t convertedFlagInThirdByte = 0x02;
    // No integer converts to a fraction or to NaN, whatever the sender says of itself.
    if (!std::isfinite(sent) || sent != std::floor(sent))
        return true;
    const LatestMessage *version = component.find(ids::autopilotVersion);
    const ByteView capabilities = version ? version->frame().payload() : ByteView();
    if (!capabilities.empty() && (capabilities[0] & copiedFlag) != 0)
        return true;
    const bool saysConverted = capabilities.size() > 2 && (capabilities[2] & convertedFlagInThirdByte) != 0;
    return !saysConverted && component.autopilot() == Autopilot::Px4;
}

double copiedInteger(ByteView bytes, ParameterType type)
{
    switch (type) {
    case ParameterType::UInt8: return bytes[0];
    case ParameterType::Int8: return readLittleEndian<std::int8_t>(bytes);
    case ParameterType::UInt16: return readLittleEndian<std::uint16_t>(bytes);
    case ParameterType::Int16: return readLittleEndian<std::int16_t>(bytes);
    case ParameterType::UInt32: return readLittleEndian<std::uint32_t>(bytes);
    default: return readLittleEndian<std::int32_t>(bytes);
    }
}

} // namespace

// The payload is read by offset, because the value's bytes must not pass through a float.
void applyParameterValue(Component &component, ByteView payload, Timestamp time)
{
    std::array<std::uint8_t, 25> whole{};
    std::copy_n(payload.begin(), std::min(payload.size(), whole.size()), whole.begin());
    const auto sent = readLittleEndian<float>(whole);
    const auto count = readLittleEndian<std::uint16_t>(whole, 4);
    const auto index = readLittleEndian<std::uint16_t>(whole, 6);
    std::string_view name = asText(whole).substr(8, 16);
    name = name.substr(0, name.find('\0'));
    // PX4 sends a checksum of its parameters as one more.
    if (name == "_HASH_CHECK")
        return;
    const bool isInteger = whole[24] >= int(ParameterType::UInt8) && whole[24] <= int(ParameterType::Int32);
    const ParameterType type = isInteger ? ParameterType(whole[24]) : ParameterType::Float;
    ParameterSet &parameters = component.parameters;
    parameters.set(name, isInteger && copiesBytes(component, sent) ? copiedInteger(whole, type) : sent, type, time);
    if (count <= ParameterSet::countLimit && count != parameters.receivedIndexes.size() && index < count)
        parameters.receivedIndexes.resize(count);
    if (index < parameters.receivedIndexes.size() && !parameters.receivedIndexes.testBit(index))
        parameters.receivedIndexes.setBit(index);
}

} // namespace binnacle::mavlink
