#include "widgets/shell/input/gamepad_mapping.h"

#include "core/base/text.h"

#include <SDL_gamecontroller.h>
#include <cmath>

namespace binnacle {
namespace {

constexpr std::array<QStringView, padRoleCount> padRoleKeys{u"forward", u"turn",    u"stop",
                                                            u"switch1", u"switch2", u"switch3"};

QString inputNameOf(const QString &binding)
{
    return binding.startsWith(u'-') ? binding.mid(1) : binding;
}

bool isKnownInput(const QString &binding)
{
    const QByteArray name = inputNameOf(binding).toUtf8();
    return SDL_GameControllerGetAxisFromString(name.constData()) != SDL_CONTROLLER_AXIS_INVALID
        || SDL_GameControllerGetButtonFromString(name.constData()) != SDL_CONTROLLER_BUTTON_INVALID;
}

} // namespace

GamepadMapping GamepadMapping::fromJson(const QJsonObject &saved)
{
    GamepadMapping mapping;
    mapping.deadZone = std::clamp(saved[u"dead_zone"].toDouble(mapping.deadZone), 0.0, largestDeadZone);
    for (std::size_t role = 0; role < padRoleCount; ++role) {
        if (const QString binding = saved[padRoleKeys[role]].toString().toLower(); isKnownInput(binding))
            mapping.bind(PadRole(role), binding);
    }
    return mapping;
}

QJsonObject GamepadMapping::toJson() const
{
    QJsonObject saved{{u"dead_zone"_s, deadZone}};
    for (std::size_t role = 0; role < padRoleCount; ++role)
        saved[padRoleKeys[role]] = bindings[role];
    return saved;
}

void GamepadMapping::bind(PadRole role, const QString &input)
{
    QString &binding = bindings[std::size_t(role)];
    if (const auto rival = std::ranges::find(bindings, inputNameOf(input), inputNameOf); rival != bindings.end())
        *rival = binding;
    binding = input;
}

PadControls GamepadMapping::apply(const PadInputs &inputs) const
{
    const auto valueOf = [&](PadRole role) {
        const QString &binding = bindings[std::size_t(role)];
        const auto input = inputs.find(inputNameOf(binding));
        return input == inputs.end() ? 0 : binding.startsWith(u'-') ? -input->second : input->second;
    };
    // The stick moves in steps, so that a trembling thumb does not flood a slow radio with commands.
    const auto travelOf = [&](PadRole role) {
        constexpr double steps = 20;
        const double value = valueOf(role);
        const double beyond = std::clamp((std::abs(value) - deadZone) / (1 - deadZone), 0.0, 1.0);
        return std::copysign(std::round(beyond * steps) / steps, value) + 0.0;
    };
    const auto isDown = [&](PadRole role) { return valueOf(role) > 0.5; };
    PadControls controls{.stick = {travelOf(PadRole::Forward), travelOf(PadRole::Turn)},
                         .isStopDown = isDown(PadRole::Stop)};
    for (std::size_t i = 0; i < padSwitchCount; ++i)
        controls.switches[i] = isDown(PadRole(std::size_t(PadRole::Switch1) + i));
    return controls;
}

} // namespace binnacle
