#include "widgets/families/roomba/stick.h"

#include "core/base/text.h"
#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

namespace binnacle::roomba {

namespace {
// Turning at full wheel speed is too quick to aim.
constexpr double turnShare = 0.5;
} // namespace

Command driveCommandFor(Stick stick, const Session &session)
{
    const double turn = stick.right * turnShare;
    const double scale =
        topSpeedMmPerS * session.speedLimit() / std::max(1.0, std::abs(stick.forward) + std::abs(turn));
    const Drive drive = Drive::fromWheels({(stick.forward + turn) * scale, (stick.forward - turn) * scale},
                                          session.tracker<RoombaTracker>().state().assumedModel());
    if (drive.radiusMm == Drive::straight)
        return Command::of(u"drive"_s, drive.speedMmPerS);
    return Command::of(u"drive"_s, drive.speedMmPerS, drive.radiusMm);
}

Stick shownStick(const Session &session)
{
    const WheelSpeeds wheels = session.tracker<RoombaTracker>().state().outputs.wheels;
    const double scale = 2 * topSpeedMmPerS * std::max(session.speedLimit(), 0.05);
    return {(wheels.leftMmPerS + wheels.rightMmPerS) / scale,
            (wheels.leftMmPerS - wheels.rightMmPerS) / scale / turnShare};
}

} // namespace binnacle::roomba
