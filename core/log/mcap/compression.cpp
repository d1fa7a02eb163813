#include "core/log/mcap/compression.h"

#include <algorithm>
#include <lz4frame.h>
#include <memory>
#include <new>
#include <zstd.h>

namespace binnacle::mcap {
namespace {

bool unpackZstd(ByteView packed, std::span<std::uint8_t> into)
{
    // Making a context costs more than unpacking a small chunk.
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), &ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), into.data(), into.size(), packed.data(), packed.size()) == into.size();
}

bool unpackLz4(ByteView packed, std::span<std::uint8_t> into)
{
    LZ4F_dctx *context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)))
        return false;
    std::size_t written = into.size();
    std::size_t used = packed.size();
    const std::size_t stillExpected = LZ4F_decompress(context, into.data(), &written, packed.data(), &used, nullptr);
    LZ4F_freeDecompressionContext(context);
    return stillExpected == 0 && written == into.size();
}

} // namespace

Bytes compressWithZstd(ByteView plain)
{
    constexpr int fastestLevel = 1;
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), &ZSTD_freeCCtx);
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compressCCtx(context.get(), packed.data(), packed.size(), plain.data(), plain.size(), fastestLevel);
    // With room for the worst case, only memory can run out.
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

bool decompress(std::string_view method, ByteView packed, std::span<std::uint8_t> into)
{
    if (method == "zstd")
        return unpackZstd(packed, into);
    if (method == "lz4")
        return unpackLz4(packed, into);
    if (!method.empty() || packed.size() != into.size())
        return false;
    std::ranges::copy(packed, into.begin());
    return true;
}

} // namespace binnacle::mcap
