#pragma once

#include <QThreadPool>

#include <cstdint>

namespace binnacle {

/// A short two-note sound through SDL. The sound device is opened when first needed, off the GUI thread.
class Tone {
public:
    Tone();
    ~Tone();

    /// Does nothing while it is still sounding, or where there is no sound device.
    void play();

private:
    void queueNotes();

    std::uint32_t m_device = 0;
    bool m_hasStartedSdl = false;
    QThreadPool m_thread;
};

} // namespace binnacle
