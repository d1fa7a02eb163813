#pragma once

#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <cstdint>

namespace binnacle {

/// A short two-note sound through SDL. The sound device is opened when first needed, off the GUI thread,
/// and again after it has failed.
class AlertSound {
public:
    AlertSound();
    ~AlertSound();

    /// Does nothing while it is still sounding, or where there is no sound device.
    void play();

private:
    void queueNotes();
    [[nodiscard]] bool hasDeviceFailed() const;

    std::uint32_t m_device = 0;
    std::chrono::steady_clock::time_point m_queuedAt;
    std::atomic_bool m_hasFailedToOpen = false;
    bool m_hasStartedSdl = false;
    QThreadPool m_thread;
};

} // namespace binnacle
