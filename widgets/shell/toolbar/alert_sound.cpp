#include "widgets/shell/toolbar/alert_sound.h"

#include <SDL.h>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

namespace binnacle {
namespace {

constexpr int toneSampleRateHz = 22050;

std::vector<std::int16_t> toneSamples()
{
    constexpr int samplesInNote = toneSampleRateHz * 15 / 100;
    constexpr double loudness = 9000;
    std::vector<std::int16_t> samples;
    for (const double pitchHz : {880.0, 660.0}) {
        for (int i = 0; i < samplesInNote; ++i) {
            // Fading in and out keeps the speaker from clicking.
            const double swell = std::sin(std::numbers::pi * i / samplesInNote);
            samples.push_back(
                std::int16_t(loudness * swell * std::sin(2 * std::numbers::pi * pitchHz * i / toneSampleRateHz)));
        }
    }
    return samples;
}

} // namespace

AlertSound::AlertSound()
{
    m_thread.setMaxThreadCount(1);
}

AlertSound::~AlertSound()
{
    m_thread.waitForDone();
    if (m_device != 0)
        SDL_CloseAudioDevice(m_device);
    if (m_hasStartedSdl)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AlertSound::play()
{
    // SDL's subsystems must all be started from one thread.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL's own connection to the sound server may be what has broken.
    if (m_thread.activeThreadCount() == 0 && m_hasFailedToOpen.exchange(false) && std::exchange(m_hasStartedSdl, false))
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    m_hasStartedSdl = m_hasStartedSdl || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (m_hasStartedSdl)
        m_thread.tryStart([this] { queueNotes(); });
}

bool AlertSound::hasDeviceFailed() const
{
    constexpr std::chrono::seconds playTimeLimit(3);
    const bool isStuck =
        SDL_GetQueuedAudioSize(m_device) > 0 && std::chrono::steady_clock::now() - m_queuedAt > playTimeLimit;
    return isStuck || SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED;
}

void AlertSound::queueNotes()
{
    const SDL_AudioSpec format{.freq = toneSampleRateHz, .format = AUDIO_S16SYS, .channels = 1, .samples = 1024};
    if (m_device != 0 && hasDeviceFailed())
        SDL_CloseAudioDevice(std::exchange(m_device, 0));
    if (m_device == 0)
        m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    m_hasFailedToOpen = m_device == 0;
    if (m_device == 0 || SDL_GetQueuedAudioSize(m_device) > 0)
        return;
    const std::vector<std::int16_t> samples = toneSamples();
    SDL_QueueAudio(m_device, samples.data(), std::uint32_t(std::span(samples).size_bytes()));
    m_queuedAt = std::chrono::steady_clock::now();
    SDL_PauseAudioDevice(m_device, 0);
}

} // namespace binnacle
