#include "core/helm/xbee/radio_state.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::helm {

void RadioState::noteSent(Timestamp time, const Frame &frame)
{
    if (frame.id != 0 && !owesAnswerSince)
        owesAnswerSince = time;
    // A broadcast is never acknowledged, so its status proves nothing.
    if (frame.isSend())
        unicastIds[frame.id] = frame.peer() != RadioAddress::Broadcast;
}

void RadioState::noteReceived(Timestamp time, const Frame &frame)
{
    hasAnswered = true;
    owesAnswerSince.reset();
    if (frame.hasRssi()) {
        rssiDbm = -frame.rssi;
        rssiAt = time;
    } else if (frame.isSendStatus() && unicastIds[frame.id]) {
        unicastIds[frame.id] = false;
        deliveries <<= 1;
        deliveries[0] = frame.status == 0;
        deliveryCount = std::min(deliveryCount + 1, deliveryWindow);
        failingSince = frame.status == 0 ? std::nullopt : Deadline(failingSince.value_or(time));
    } else if (frame.type == FrameType::ModemStatus && frame.status <= 1) {
        ++restarts;
        settings.clear();
    } else if (frame.type == FrameType::AtAnswer) {
        ++atAnswers;
        // Series 1 radios have no AO, and need none.
        if (frame.status != 0 && frame.command != "AO") {
            ++atRefusals;
            lastRefusal = Text::tr("The radio refused %1: %2")
                              .arg(printable(toQString(frame.command)), atStatusText(frame.status));
        } else if (!frame.data.empty() && std::ranges::count(shownSettings, frame.command) > 0) {
            settings[frame.command] = toNumber(frame.data);
        }
    }
}

std::optional<std::uint64_t> RadioState::setting(const std::string &name) const
{
    const auto found = settings.find(name);
    return found == settings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> RadioState::deliveryShare() const
{
    return deliveryCount == 0 ? std::nullopt : std::optional(double(deliveries.count()) / double(deliveryCount));
}

QString atStatusText(std::uint8_t status)
{
    return QStringList{Text::tr("OK"), Text::tr("error"), Text::tr("unknown command"), Text::tr("bad value")}.value(
        status, Text::tr("status %1").arg(status));
}

} // namespace binnacle::helm
