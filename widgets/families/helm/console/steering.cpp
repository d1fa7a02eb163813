#include "widgets/families/helm/console/steering.h"

#include "core/base/text.h"
#include "core/families/helm/tracker/tracker.h"

namespace binnacle::helm {

std::optional<Command> steeringCommand(const HeldControls &controls, const Session &session)
{
    const HelmState &state = session.tracker<HelmTracker>().state();
    if (state.pond && state.pond->hasSecondPlayer())
        return Command::of(u"steer"_s, controls.arrows.forward, controls.arrows.right, controls.wasd.forward,
                           controls.wasd.right);
    const Stick stick = controls.stick();
    if (state.inputMode == InputMode::Sensors)
        return stick.isAtRest() ? Command{u"sensors"_s} : Command::of(u"sensors"_s, sensorToward(stick));
    // The speed limit guards real machines. On the simulated pond it would only hand the game to the computer.
    return Command::of(u"steer"_s, stick.forward * (state.pond ? 1 : session.speedLimit()), stick.right);
}

std::vector<KeyCommand> switchKeys()
{
    const auto held = [](Qt::Key key, const QString &text) {
        return KeyCommand{key, *Command::parse(text.arg(u"on"_s)), *Command::parse(text.arg(u"off"_s))};
    };
    return {held(Qt::Key_P, u"pump %1"_s),       held(Qt::Key_1, u"special 1 %1"_s),
            held(Qt::Key_2, u"special 2 %1"_s),  held(Qt::Key_M, u"pump %1"_s),
            held(Qt::Key_F, u"pump %1 2"_s),     held(Qt::Key_Q, u"special 1 %1 2"_s),
            held(Qt::Key_E, u"special 2 %1 2"_s)};
}

int sensorToward(Stick stick)
{
    const double turns = std::atan2(stick.right, stick.forward) / (2 * std::numbers::pi);
    return int(std::lround(turns * sensorCount) + sensorCount) % sensorCount;
}

} // namespace binnacle::helm
