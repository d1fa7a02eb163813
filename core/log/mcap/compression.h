#pragma once

#include "core/base/bytes.h"

namespace binnacle::mcap {

Bytes compressWithZstd(ByteView plain);
/// `method` is "zstd", "lz4" or empty. It returns false unless the result fills `into` exactly.
bool decompress(std::string_view method, ByteView packed, std::span<std::uint8_t> into);

} // namespace binnacle::mcap
