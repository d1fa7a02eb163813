#pragma once

#include "core/families/helm/protocol/message.h"

namespace binnacle::helm {

/// Returns a value as it is shown and saved: bytes and addresses in hex, times and flags in decimal.
QString settingText(const Profile &profile, Setting setting);
Result<int> parseSetting(Setting setting, const QString &text);

/// Refuses a profile in which two messages look alike to one receiver, or masks or addresses overlap.
Result<> checkProfile(const Profile &profile);

/// Returns the profile in which `payload`, as captured from a real machine, is `message`.
Profile withAssigned(Profile profile, Message message, const Payload &payload);

Bytes writeProfile(const Profile &profile);
/// Values that the file leaves out keep their standard.
Result<Profile> readProfile(ByteView file);

} // namespace binnacle::helm
