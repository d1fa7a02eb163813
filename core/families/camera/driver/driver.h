#pragma once

#include "core/device/api/command_table.h"
#include "core/device/api/listening_driver.h"
#include "core/families/camera/tracker/tracker.h"

namespace binnacle::camera {

/// A camera takes no commands, so this only saves pictures, and notes which colours to search them for.
class CameraDriver final : public ListeningDriver {
public:
    static std::vector<CommandSpec> commands();

    /// An HTTP link asks for the stream itself, but the built-in simulator has to be asked.
    CameraDriver(const CameraTracker &tracker, bool asksForStream)
        : m_tracker(tracker)
        , m_asksForStream(asksForStream)
    {
    }

    void start(Outbox &out) override;
    Result<> stop(StopScope /*scope*/, Outbox & /*out*/) override { return {}; }
    [[nodiscard]] bool isReady() const override { return m_tracker.frame().has_value(); }

private:
    Result<> saveSnapshot(const Arguments &arguments, Outbox &out) const;
    Result<> listBlobs(const Arguments &arguments, Outbox &out) const;

    const CameraTracker &m_tracker;
    bool m_asksForStream;
};

} // namespace binnacle::camera
