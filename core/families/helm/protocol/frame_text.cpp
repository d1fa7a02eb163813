#include "core/families/helm/protocol/frame_text.h"

#include "core/base/text.h"
#include "core/families/helm/protocol/controls.h"
#include "core/families/helm/protocol/frame_reader.h"
#include "core/families/helm/tracker/radio_state.h"

namespace binnacle::helm {

namespace {

QString messageDetail(const Profile &profile, Message message, const Payload &payload)
{
    if (message == Message::IButton)
        return Text::tr("key %1").arg(digitsOf(keyIn(profile, payload)));
    if (const std::optional<PairingState> state = stateIn(profile, payload); state && message == Message::PingResponse)
        return Text::tr("state %1").arg(int(*state));
    if (message != Message::Navigation)
        return {};
    const Controls controls = Controls::decode(profile, {payload[1], payload[2]});
    return Text::tr("speed %1, direction %2, pump %3")
        .arg(controls.speed, 0, 'f', 2)
        .arg(controls.direction, 0, 'f', 2)
        .arg(controls.pump, 0, 'f', 2);
}

QString peerName(const Frame &frame, const Profile &profile)
{
    const bool isLong = frame.peer() == RadioAddress::None;
    return isLong ? u"%1"_s.arg(frame.address64, 16, 16, QChar(u'0')).toUpper() : profile.nameOf(frame.peer());
}

FrameText packetText(const Frame &frame, const Profile &profile, Role ownRole)
{
    FrameText text{peerName(frame, profile), Text::tr("Unknown payload"), {}, toPayload(frame.data)};
    std::optional<Role> receiver = ownRole;
    if (frame.isSend()) {
        const std::optional<Node> to = profile.nodeAt(frame.peer());
        receiver = to ? std::optional(to->role) : std::nullopt;
    }
    QStringList details{toHex(frame.data)};
    if (const std::optional<Message> message =
            text.payload ? identify(profile, *text.payload, receiver) : std::nullopt) {
        text.name = toQString(specOf(*message).name);
        text.isRoutine = message == Message::NoAction || message == Message::Navigation || message == Message::Ping
            || message == Message::PingResponse || message == Message::RedGoal || message == Message::BlueGoal;
        details << messageDetail(profile, *message, *text.payload);
    }
    if (frame.hasRssi())
        details << u"%1 dBm"_s.arg(-frame.rssi);
    details.removeAll(QString());
    text.detail = details.join(u"  ·  "_s);
    return text;
}

} // namespace

FrameText FrameText::of(const LoggedFrame &logged, const Profile &profile, Role ownRole)
{
    const std::optional<Frame> frame = Frame::parse(logged.frameData);
    const QString radio = Text::tr("Radio");
    if (!frame)
        return {radio, Text::tr("Unknown frame"), toHex(logged.frameData)};
    if (frame->isSend() || frame->isReceived())
        return packetText(*frame, profile, ownRole);

    if (frame->type == FrameType::ToPond)
        return {Text::tr("Pond"), Text::tr("Request"), toHex(frame->data)};
    const QString otherStatus = Text::tr("status %1").arg(toHex({&frame->status, 1}));
    if (frame->isSendStatus()) {
        const QStringList statuses{Text::tr("sent"), Text::tr("no acknowledgement"), Text::tr("channel busy"),
                                   Text::tr("purged")};
        return {radio,
                Text::tr("Send status"),
                Text::tr("frame %1: %2").arg(frame->id).arg(statuses.value(frame->status, otherStatus)),
                {},
                frame->status == 0};
    }
    if (frame->type == FrameType::ModemStatus) {
        const QStringList statuses{Text::tr("hardware reset"),       Text::tr("watchdog reset"),
                                   Text::tr("associated"),           Text::tr("disassociated"),
                                   Text::tr("synchronisation lost"), Text::tr("coordinator realigned"),
                                   Text::tr("coordinator started")};
        return {radio, Text::tr("Modem status"), statuses.value(frame->status, otherStatus)};
    }
    const bool isRemote = frame->type == FrameType::RemoteAtCommand || frame->type == FrameType::RemoteAtAnswer;
    return {isRemote ? peerName(*frame, profile) : radio,
            u"AT "_s + printable(toQString(frame->command)),
            frame->isFromRadio() && frame->data.empty() ? atStatusText(frame->status) : toHex(frame->data),
            {},
            isAddressCheck(*frame)};
}

QString describeWrite(ByteView bytes, ApiMode mode, const Profile &profile, Role ownRole)
{
    if (asText(bytes) == "+++" || asText(bytes).starts_with("AT"))
        return printable(toQString(asText(bytes)).trimmed());
    QStringList lines;
    for (const Bytes &frameData : FrameReader(mode).read({}, bytes)) {
        const FrameText text = FrameText::of({{}, PacketKind::Sent, frameData}, profile, ownRole);
        lines << u"%1: %2  %3"_s.arg(text.peer, text.name, text.detail).trimmed();
    }
    return lines.join(u"; "_s);
}

} // namespace binnacle::helm
