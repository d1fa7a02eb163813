#include "core/families/helm/tracker/radio_state.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::helm {

void RadioState::noteSent(Timestamp time, const Frame &frame)
{
    if (frame.id != 0 && !owesAnswerSince)
        owesAnswerSince = time;
    if (frame.command == "MY" && !frame.data.empty())
        confirmedAddress.reset();
    // A broadcast is never acknowledged, so its status proves nothing.
    if (frame.isSend())
        unicastIds[frame.id] = frame.peer() != RadioAddress::Broadcast;
}

void RadioState::noteReceived(Timestamp time, const Frame &frame)
{
    // A radio in transparent mode passes on what another host sends to its own radio, which is no answer from ours.
    if (!frame.isFromRadio())
        return;
    hasAnswered = true;
    owesAnswerSince.reset();
    if (frame.isSendStatus() || frame.type == FrameType::AtAnswer)
        answeredAt = time;
    if (frame.hasRssi()) {
        rssiDbm = -frame.rssi;
        rssiAt = time;
    } else if (frame.isSendStatus() && unicastIds[frame.id]) {
        unicastIds[frame.id] = false;
        deliveries <<= 1;
        deliveries[0] = frame.status == 0;
        deliveryCount = std::min(deliveryCount + 1, deliveryWindow);
        failingSince = frame.status == 0 ? std::nullopt : std::optional<Timestamp>(failingSince.value_or(time));
    } else if (frame.type == FrameType::ModemStatus && frame.status <= 1) {
        noteRestart();
    } else if (isAddressCheck(frame)) {
        if (confirmedAddress && !frame.data.empty() && toNumber(frame.data) != confirmedAddress)
            noteRestart();
    } else if (frame.type == FrameType::AtAnswer) {
        noteAtAnswer(frame);
    }
}

void RadioState::noteRestart()
{
    ++restarts;
    settings.clear();
    confirmedAddress.reset();
}

void RadioState::noteAtAnswer(const Frame &frame)
{
    ++atAnswers;
    if (frame.command == "WR")
        ++writeAnswers;
    // Series 1 radios have no AO, and need none.
    if (frame.status != 0 && frame.command != "AO") {
        ++atRefusals;
        lastRefusal =
            Text::tr("The radio refused %1: %2").arg(printable(toQString(frame.command)), atStatusText(frame.status));
    }
    if (std::ranges::count(shownSettings, frame.command) == 0)
        return;
    if (frame.status != 0) {
        refusedSettings[frame.command] = frame.status;
    } else if (frame.data.empty()) {
        refusedSettings.erase(frame.command);
    } else {
        settings[frame.command] = toNumber(frame.data);
        if (frame.command == "MY")
            confirmedAddress = toNumber(frame.data);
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

bool isAddressCheck(const Frame &frame)
{
    return (frame.type == FrameType::AtCommand || frame.type == FrameType::AtAnswer) && frame.id == addressCheckFrameId
        && frame.command == "MY";
}

QString atStatusText(std::uint8_t status)
{
    return QStringList{Text::tr("OK"), Text::tr("error"), Text::tr("unknown command"), Text::tr("bad value"),
                       Text::tr("no answer")}
        .value(status, Text::tr("status %1").arg(status));
}

} // namespace binnacle::helm
