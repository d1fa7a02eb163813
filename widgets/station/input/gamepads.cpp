#include "widgets/station/input/gamepads.h"

#include "core/base/text.h"

#include <SDL.h>

namespace binnacle {
namespace {

constexpr auto padPollInterval = 10ms;
constexpr auto plugPollInterval = 500ms;
/// A gamepad that was just plugged in may read as centred until its first report has come.
constexpr int pollsAtRestToArm = 10;

PadInputs inputsOf(SDL_GameController *controller)
{
    PadInputs inputs;
    for (int i = 0; i < SDL_CONTROLLER_AXIS_MAX; ++i) {
        const auto axis = SDL_GameControllerAxis(i);
        inputs[QString::fromUtf8(SDL_GameControllerGetStringForAxis(axis))] =
            std::max(-1.0, SDL_GameControllerGetAxis(controller, axis) / double(SDL_JOYSTICK_AXIS_MAX));
    }
    for (int i = 0; i < SDL_CONTROLLER_BUTTON_MAX; ++i) {
        const auto button = SDL_GameControllerButton(i);
        inputs[QString::fromUtf8(SDL_GameControllerGetStringForButton(button))] =
            SDL_GameControllerGetButton(controller, button);
    }
    return inputs;
}

} // namespace

struct Gamepads::Place {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    Gamepad pad;
    int pollsAtRest = 0;
};

Gamepads::Gamepads(QObject *parent)
    : QObject(parent)
{
    connect(&m_pollTimer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    m_places = {};
    if (m_hasStarted)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::start()
{
    // Signals are ours, to stop the robots with; and SDL has no window whose focus it could go by.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_hasStarted = m_hasStarted || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (m_hasStarted)
        m_pollTimer.start(0);
}

const Gamepad *Gamepads::pad(std::size_t player) const
{
    return m_places[player] ? &m_places[player]->pad : nullptr;
}

PadControls Gamepads::controls(std::size_t player) const
{
    return pad(player) && pad(player)->isArmed ? pad(player)->controls : PadControls();
}

void Gamepads::disarm()
{
    for (const std::unique_ptr<Place> &place : m_places) {
        if (place && !place->pad.controls.isAtRest())
            place->pad.isArmed = false;
    }
}

void Gamepads::setMapping(const GamepadMapping &mapping)
{
    m_mapping = mapping;
    for (const std::unique_ptr<Place> &place : m_places) {
        if (!place)
            continue;
        place->pad.controls = mapping.apply(place->pad.inputs);
        place->pad.isArmed = false;
    }
    emit mappingChanged();
    emit changed();
}

void Gamepads::poll()
{
    SDL_GameControllerUpdate();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (std::unique_ptr<Place> &place : m_places) {
        if (place && !SDL_GameControllerGetAttached(place->controller.get())) {
            const QString name = std::exchange(place, nullptr)->pad.name;
            emit changed();
            emit unplugged(name);
        } else if (place && read(*place)) {
            emit changed();
        }
    }
    openNewPads();
    const auto interval = pad(0) || pad(1) ? padPollInterval : plugPollInterval;
    if (m_pollTimer.intervalAsDuration() != interval)
        m_pollTimer.start(interval);
}

void Gamepads::openNewPads()
{
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const auto free = std::ranges::find_if(m_places, std::logical_not());
        if (free == m_places.end() || !SDL_IsGameController(index)
            || SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)))
            continue;
        if (SDL_GameController *controller = SDL_GameControllerOpen(index)) {
            const QString name = printable(QString::fromUtf8(SDL_GameControllerName(controller)));
            *free = std::make_unique<Place>(Place{{controller, &SDL_GameControllerClose}, {name}});
            emit plugged(name);
        }
    }
}

bool Gamepads::read(Place &place)
{
    Gamepad &gamepad = place.pad;
    const Gamepad before = gamepad;
    gamepad.inputs = inputsOf(place.controller.get());
    gamepad.controls = m_mapping.apply(gamepad.inputs);
    place.pollsAtRest = gamepad.controls.isAtRest() ? std::min(place.pollsAtRest + 1, pollsAtRestToArm) : 0;
    gamepad.isArmed = gamepad.isArmed || place.pollsAtRest == pollsAtRestToArm;
    if (gamepad.controls.isStopDown && !before.controls.isStopDown)
        emit stopPressed();
    return gamepad.inputs != before.inputs || gamepad.isArmed != before.isArmed;
}

} // namespace binnacle
