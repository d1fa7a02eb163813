#include "core/families/mavlink/protocol/signing.h"

#include "core/base/text.h"

#include <QCryptographicHash>

#include <algorithm>

namespace binnacle::mavlink {

namespace {
constexpr Timestamp signingEpoch(1'420'070'400s);
constexpr std::size_t signedStreamLimit = 4096;
} // namespace

Result<SigningKey> parseSigningKey(ByteView content)
{
    SigningKey key{};
    const QString text = decodeTextFile(content).trimmed();
    const auto isUnprintable = [](std::uint8_t byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    const bool isWideText = content.size() >= 2 && content[0] == 0xFF && content[1] == 0xFE;
    const bool isBinary =
        !isWideText && (std::ranges::any_of(content, isUnprintable) || !toByteArray(content).isValidUtf8());
    if (const Result<Bytes> digits = parseHex(text); digits && digits->size() == key.size())
        std::ranges::copy(*digits, key.begin());
    else if (content.size() == key.size() && isBinary)
        std::ranges::copy(content, key.begin());
    else if (text.contains(QChar::ReplacementCharacter))
        return fail(Text::tr("The passphrase in the key file is not UTF-8. Save the file as UTF-8."));
    else if (!text.isEmpty())
        std::ranges::copy(viewOf(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256)), key.begin());
    else
        return fail(Text::tr("The key file is empty. It should hold 64 hex digits or a passphrase."));
    return key;
}

std::uint64_t toSigningTime(Timestamp time)
{
    return std::uint64_t(std::max(time - signingEpoch, Duration{}) / 10us);
}

std::array<std::uint8_t, 6> signatureTag(const SigningKey &key, ByteView signedPart)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(key.data(), qsizetype(key.size())));
    hash.addData(QByteArrayView(signedPart.data(), qsizetype(signedPart.size())));
    std::array<std::uint8_t, 6> tag{};
    std::memcpy(tag.data(), hash.resultView().data(), tag.size());
    return tag;
}

Signature Verifier::check(FrameView frame, std::optional<Timestamp> now)
{
    if (!frame.isSigned())
        return Signature::Absent;
    if (!std::ranges::equal(signatureTag(m_key, frame.bytes.first(frame.bytes.size() - 6)), frame.bytes.last(6)))
        return Signature::WrongKey;
    const ByteView signature = frame.bytes.last(signatureBytes);
    const std::uint64_t time = readLittleEndian<std::uint64_t>(signature, 1) & 0xFFFF'FFFF'FFFF;
    const std::pair stream(frame.sender(), signature[0]);
    const auto known = m_lastTimes.find(stream);
    const bool isOld = known != m_lastTimes.end() ? time <= known->second : now && time < toSigningTime(*now - 1min);
    if (isOld || (known == m_lastTimes.end() && m_lastTimes.size() == signedStreamLimit))
        return Signature::Replayed;
    m_lastTimes[stream] = time;
    if (now)
        m_clockLead = std::max(m_clockLead, signingEpoch + std::int64_t(time) * 10us - *now);
    return Signature::Good;
}

} // namespace binnacle::mavlink
