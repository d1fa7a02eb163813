#include "core/link/guard_message.h"

#include "core/base/text.h"

namespace binnacle {

// A line has a word "send,HEX,PAUSE_MS" for each step, and a word "to,HOST,PORT" for each destination.
GuardMessage GuardMessage::fromLine(const QByteArray &line)
{
    GuardMessage message;
    for (const QByteArray &word : line.trimmed().split(' ')) {
        const QByteArrayList parts = word.split(',');
        const int number = parts.value(2).toInt();
        if (parts[0] == "send")
            message.stop.push_back({toBytes(viewOf(QByteArray::fromHex(parts.value(1)))), number * 1ms});
        else if (parts[0] == "to")
            message.destinations.push_back({QString::fromUtf8(parts.value(1)), quint16(number)});
    }
    return message;
}

QByteArray GuardMessage::toLine() const
{
    QByteArrayList words;
    for (const StopStep &step : stop)
        words << "send," + toByteArray(step.bytes).toHex() + ',' + QByteArray::number(step.pause.count());
    for (const HostAndPort &destination : destinations)
        words << "to," + destination.host.toUtf8() + ',' + QByteArray::number(destination.port);
    return words.join(' ') + '\n';
}

} // namespace binnacle
