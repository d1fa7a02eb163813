#include "core/families/mavlink/protocol/framer.h"

namespace binnacle::mavlink {

namespace {

enum class Trust { Yes, No, TooEarly };

// A frame that cannot be checked is believed only if another starts right behind it, and no good one starts inside it.
Trust judgeDoubtful(ByteView bytes, std::size_t size, bool isEnd, const Dialect &dialect)
{
    if (size < bytes.size() && !isStartByte(bytes[size]))
        return Trust::No;
    bool isOpen = size == bytes.size();
    for (std::size_t inside = 1; inside < size; ++inside) {
        if (!isStartByte(bytes[inside]))
            continue;
        const Candidate rival = Candidate::at(bytes.subspan(inside), dialect);
        if (rival.isGood())
            return Trust::No;
        isOpen = isOpen || rival.mayBecomeGood();
    }
    return isOpen && !isEnd ? Trust::TooEarly : Trust::Yes;
}

// A stray start byte claims up to 280 bytes, which a link that carries only heartbeats takes 13 s to fill.
Trust judgeIncomplete(ByteView bytes, const Candidate &candidate, const Dialect &dialect)
{
    const bool isUnknown = !candidate.mayBecomeGood();
    return isUnknown && judgeDoubtful(bytes, bytes.size(), false, dialect) == Trust::No ? Trust::No : Trust::TooEarly;
}

} // namespace

void Framer::feed(ByteView bytes, const Dialect &dialect, const Handler &onFrame)
{
    if (m_pending.empty()) {
        append(m_pending, bytes.subspan(scan(bytes, false, dialect, onFrame)));
        return;
    }
    append(m_pending, bytes);
    m_pending.erase(m_pending.begin(), m_pending.begin() + std::ptrdiff_t(scan(m_pending, false, dialect, onFrame)));
}

void Framer::flush(const Dialect &dialect, const Handler &onFrame)
{
    scan(m_pending, true, dialect, onFrame);
    m_pending.clear();
}

std::size_t Framer::scan(ByteView bytes, bool isEnd, const Dialect &dialect, const Handler &onFrame)
{
    std::size_t used = 0;
    while (used < bytes.size()) {
        const ByteView rest = bytes.subspan(used);
        const Candidate candidate = Candidate::at(rest, dialect);
        Trust trust = candidate.isGood() ? Trust::Yes : Trust::No;
        if (candidate.isDoubtful())
            trust = judgeDoubtful(rest, candidate.frame.bytes.size(), isEnd, dialect);
        else if (candidate.verdict == Candidate::Verdict::Incomplete && !isEnd)
            trust = judgeIncomplete(rest, candidate, dialect);
        if (trust == Trust::TooEarly)
            break;
        if (trust == Trust::Yes) {
            onFrame(candidate);
            used += candidate.frame.bytes.size();
        } else {
            ++m_noiseBytes;
            ++used;
        }
    }
    return used;
}

} // namespace binnacle::mavlink
