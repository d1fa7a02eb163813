#include "core/families/mavlink/tracker/undecoded.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

void noteUndecoded(UndecodedIds &undecoded, Timestamp time, FrameView frame)
{
    constexpr std::size_t idLimit = 512;
    if (undecoded.size() >= idLimit && !undecoded.contains(frame.messageId()))
        return;
    Undecoded &entry = undecoded[frame.messageId()];
    ++entry.count;
    entry.time = time;
    entry.lastFrame.assign(frame.bytes.begin(), frame.bytes.end());
}

QStringList describeUndecoded(const UndecodedIds &undecoded, const Dialect &dialect,
                              const std::function<bool(std::uint32_t)> &isMismatched)
{
    QStringList notes;
    std::multimap<std::uint64_t, std::uint32_t, std::greater<>> unknownByCount;
    for (const auto &[id, entry] : undecoded) {
        const MessageDefinition *definition = dialect.find(id);
        if (!definition) {
            unknownByCount.emplace(entry.count, id);
        } else if (isMismatched(id)) {
            notes << Text::tr("Dialect mismatch: all %1 frames of id %2 fail the CRC of %3. The sender defines that id "
                              "differently.")
                         .arg(entry.count)
                         .arg(id)
                         .arg(toQString(definition->name));
        }
    }
    QStringList unknown;
    for (const auto &[count, id] : unknownByCount)
        unknown << (unknown.size() < 6 ? u"%1 (%2×)"_s.arg(id).arg(count) : u"…"_s);
    if (!unknown.isEmpty())
        notes << Text::tr(
                     "Unknown message ids: %1. Add the dialect XML that defines them; one seen only once may be noise.")
                     .arg(unknown.mid(0, 7).join(u", "_s));
    return notes;
}

} // namespace binnacle::mavlink
