#pragma once

#include "core/families/helm/protocol/message.h"
#include "core/families/helm/tracker/frame_log.h"

namespace binnacle::helm {

/// Represents a logged frame in words.
struct FrameText {
    /// `ownRole` is whose radio it went through.
    static FrameText of(const LoggedFrame &logged, const Profile &profile, Role ownRole);

    QString peer;
    QString name;
    QString detail;
    /// A frame that carries three bytes over the air has this set.
    std::optional<Payload> payload;
    /// Routine frames repeat while all is well: the beat, pings, the active goal and good send statuses.
    bool isRoutine = false;
};

/// Describes one write to the radio on one line. The text is empty if the write is neither frames nor command mode.
QString describeWrite(ByteView bytes, ApiMode mode, const Profile &profile, Role ownRole);

} // namespace binnacle::helm
