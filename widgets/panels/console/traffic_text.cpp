#include "widgets/panels/console/traffic_text.h"

#include "core/base/text.h"
#include "core/log/export/json_text.h"

namespace binnacle {
namespace {

QString describeBytes(ByteView bytes)
{
    constexpr std::size_t shownBytes = 24;
    if (bytes.size() <= shownBytes)
        return toHex(bytes);
    return toHex(bytes.first(shownBytes)) + u" … "_s
        + Text::tr("%1 bytes", nullptr, pluralCount(bytes.size())).arg(bytes.size());
}

QString describeRecord(const Record &record)
{
    constexpr std::size_t lengthLimit = 400;
    std::string text(record.topic);
    if (const std::string origin = record.origin.label(); !origin.empty())
        text += ' ' + origin;
    for (const Field &field : record.fields) {
        text.append(" ").append(field.name).append("=");
        json::appendValue(text, field.value);
    }
    return text.size() > lengthLimit ? toQString(text.substr(0, lengthLimit)) + u'…' : toQString(text);
}

} // namespace

QStringList describeTraffic(const Session &device, std::span<const OwnedPacket> packets,
                            std::span<const Record> records)
{
    QStringList lines;
    const auto addLine = [&](Timestamp time, QChar sign, const QString &text) {
        lines << formatClock(time - device.startTime(), true) + u' ' + sign + u' ' + printable(text);
    };
    const auto addRecordsBefore = [&](Timestamp time) {
        for (; !records.empty() && records.front().time < time; records = records.subspan(1))
            addLine(records.front().time, u'=', describeRecord(records.front()));
    };
    for (const OwnedPacket &packet : packets) {
        addRecordsBefore(packet.time);
        if (packet.kind == PacketKind::Received) {
            addLine(packet.time, u'←', describeBytes(packet.bytes));
            addRecordsBefore(packet.time + 1us);
        } else if (packet.kind == PacketKind::Sent) {
            const QString meaning = device.family().describeSent(device.tracker(), packet.bytes);
            addLine(packet.time, u'→', (describeBytes(packet.bytes) + u"   "_s + meaning).trimmed());
        }
    }
    addRecordsBefore(Timestamp::max());
    return lines;
}

} // namespace binnacle
