#pragma once

#include "core/base/time.h"
#include "core/families/helm/protocol/frame.h"

#include <QString>

#include <bitset>
#include <map>

namespace binnacle::helm {

/// Holds what the frames of both directions tell about our own radio.
struct RadioState {
    void noteSent(Timestamp time, const Frame &frame);
    void noteReceived(Timestamp time, const Frame &frame);

    /// Returns the last value read with an AT command.
    [[nodiscard]] std::optional<std::uint64_t> setting(const std::string &name) const;
    /// Returns the share of the last few unicasts that the far radio acknowledged.
    [[nodiscard]] std::optional<double> deliveryShare() const;
    /// It has owed us an answer for more than a second.
    [[nodiscard]] bool isSilent(Timestamp now) const { return owesAnswerSince && now - *owesAnswerSince > 1s; }
    /// For more than a second no unicast has been acknowledged.
    [[nodiscard]] bool isUndelivered(Timestamp now) const { return failingSince && now - *failingSince > 1s; }

    bool operator==(const RadioState &) const = default;

    static constexpr std::size_t deliveryWindow = 25;

    std::map<std::string, std::uint64_t> settings;
    bool hasAnswered = false;
    std::optional<Timestamp> owesAnswerSince;
    /// This is when it last answered a frame of ours.
    Timestamp answeredAt;
    /// This is the address that it last read out, unless one has been set since.
    std::optional<std::uint64_t> confirmedAddress;
    std::optional<Timestamp> failingSince;
    std::optional<int> rssiDbm;
    Timestamp rssiAt;

    /// These only ever grow, so that a driver can see what has happened since it last looked.
    std::uint64_t atAnswers = 0;
    std::uint64_t atRefusals = 0;
    std::uint64_t writeAnswers = 0;
    std::uint64_t restarts = 0;
    std::uint64_t textOks = 0;
    QString lastRefusal;
    /// Holds the AT status of each shown setting whose last change was refused.
    std::map<std::string, std::uint8_t> refusedSettings;

    std::bitset<256> unicastIds;
    std::bitset<deliveryWindow> deliveries;
    std::size_t deliveryCount = 0;

private:
    void noteAtAnswer(const Frame &frame);
    void noteRestart();
};

/// Marks the AT command that reads an idle radio's address, to learn whether it still has its settings.
constexpr std::uint8_t addressCheckFrameId = 2;
bool isAddressCheck(const Frame &frame);

/// These are the settings that we read and show.
constexpr std::array<std::string_view, 7> shownSettings{"AP", "CH", "ID", "SH", "SL", "VR", "MY"};

QString atStatusText(std::uint8_t status);

} // namespace binnacle::helm
