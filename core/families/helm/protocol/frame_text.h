#pragma once

#include "core/families/helm/protocol/message.h"
#include "core/families/helm/tracker/frame_log.h"

namespace binnacle::helm {

/// A logged frame in words.
struct FrameText {
    /// `ownRole` is whose radio it went through.
    static FrameText of(const LoggedFrame &logged, const Profile &profile, Role ownRole);

    QString peer;
    QString name;
    QString detail;
    /// Where the frame carries three bytes over the air.
    std::optional<Payload> payload;
    /// What is repeated all the time when all is well: the beat, pings, the active goal and good send statuses.
    bool isRoutine = false;
};

/// One write to the radio, on one line. Empty if it is neither frames nor the text of command mode.
QString describeWrite(ByteView bytes, ApiMode mode, const Profile &profile, Role ownRole);

} // namespace binnacle::helm
