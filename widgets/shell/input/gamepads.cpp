#include "widgets/shell/input/gamepads.h"

#include "core/base/text.h"
#include "widgets/shell/input/gamepad_connection.h"

#include <SDL.h>

namespace binnacle {
namespace {

constexpr auto padPollInterval = 10ms;
constexpr auto plugPollInterval = 500ms;
/// A gamepad that was just plugged in may read as centred until its first report has come.
constexpr int pollsAtRestToArm = 10;

void setAxis(PadInputs &inputs, SDL_GameControllerAxis axis, Sint16 value)
{
    inputs[QString::fromUtf8(SDL_GameControllerGetStringForAxis(axis))] =
        std::max(-1.0, value / double(SDL_JOYSTICK_AXIS_MAX));
}

void setButton(PadInputs &inputs, SDL_GameControllerButton button, Uint8 state)
{
    inputs[QString::fromUtf8(SDL_GameControllerGetStringForButton(button))] = state;
}

PadInputs inputsOf(SDL_GameController *controller)
{
    PadInputs inputs;
    for (int i = 0; i < SDL_CONTROLLER_AXIS_MAX; ++i) {
        const auto axis = SDL_GameControllerAxis(i);
        setAxis(inputs, axis, SDL_GameControllerGetAxis(controller, axis));
    }
    for (int i = 0; i < SDL_CONTROLLER_BUTTON_MAX; ++i) {
        const auto button = SDL_GameControllerButton(i);
        setButton(inputs, button, SDL_GameControllerGetButton(controller, button));
    }
    return inputs;
}

} // namespace

struct Gamepads::Place {
    [[nodiscard]] SDL_Joystick *joystick() const { return SDL_GameControllerGetJoystick(controller.get()); }

    // SDL keeps the last values of a gamepad that has gone out of range, and Linux may take 30 s to notice.
    [[nodiscard]] bool isFrozen() const
    {
        const auto limit = pad.controls.stick.isAtRest() ? frozenSwitchLimit : frozenStickLimit;
        return !pad.controls.isAtRest() && std::chrono::steady_clock::now() - changedAt > limit
            && mayBeWireless(SDL_JoystickGetGUID(joystick()), SDL_JoystickCurrentPowerLevel(joystick()));
    }

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    Gamepad pad;
    int pollsAtRest = 0;
    /// These are the inputs as of the last event that was read.
    PadInputs eventInputs;
    std::chrono::steady_clock::time_point changedAt;
};

Gamepads::Gamepads(QObject *parent)
    : QObject(parent)
{
    connect(&m_pollTimer, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    keepReadingThread(false);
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
    readEvents();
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
    keepReadingThread(pad(0) || pad(1));
    const auto interval = pad(0) || pad(1) ? padPollInterval : plugPollInterval;
    if (m_pollTimer.intervalAsDuration() != interval)
        m_pollTimer.start(interval);
}

// A button that went down and up between two polls shows only in the events.
void Gamepads::readEvents()
{
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        const bool isAxis = event.type == SDL_CONTROLLERAXISMOTION;
        if (!isAxis && event.type != SDL_CONTROLLERBUTTONDOWN && event.type != SDL_CONTROLLERBUTTONUP)
            continue;
        const SDL_JoystickID sender = isAxis ? event.caxis.which : event.cbutton.which;
        const auto found = std::ranges::find_if(m_places, [sender](const std::unique_ptr<Place> &place) {
            return place && SDL_JoystickInstanceID(place->joystick()) == sender;
        });
        if (found == m_places.end())
            continue;
        Place &place = **found;
        place.changedAt = std::chrono::steady_clock::now();
        const bool wasStopDown = m_mapping.apply(place.eventInputs).isStopDown;
        if (isAxis)
            setAxis(place.eventInputs, SDL_GameControllerAxis(event.caxis.axis), event.caxis.value);
        else
            setButton(place.eventInputs, SDL_GameControllerButton(event.cbutton.button), event.cbutton.state);
        if (!wasStopDown && m_mapping.apply(place.eventInputs).isStopDown)
            emit stopPressed();
    }
}

// Linux keeps only the last few reports of a gamepad, so they must become events even while the window is stalled.
void Gamepads::keepReadingThread(bool isWanted)
{
    if (isWanted == m_readingThread.joinable())
        return;
    m_readingThread = !isWanted ? std::jthread() : std::jthread([](const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            SDL_GameControllerUpdate();
            std::this_thread::sleep_for(padPollInterval);
        }
    });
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
    if (gamepad.inputs != before.inputs)
        place.changedAt = std::chrono::steady_clock::now();
    if (gamepad.isArmed && place.isFrozen()) {
        gamepad.isArmed = false;
        emit froze(gamepad.name);
    }
    // The press's event may have come before the gamepad was given its place, or SDL's queue may have been full.
    if (gamepad.controls.isStopDown && !m_mapping.apply(place.eventInputs).isStopDown && !before.controls.isStopDown) {
        place.eventInputs = gamepad.inputs;
        emit stopPressed();
    }
    return gamepad.inputs != before.inputs || gamepad.isArmed != before.isArmed;
}

} // namespace binnacle
