#pragma once

#include "core/base/text.h"
#include "core/device/api/driver.h"

namespace binnacle {

/// Sends nothing, and so can stop nothing.
class ListeningDriver : public Driver {
public:
    void start(Outbox & /*out*/) override {}
    void update(Outbox & /*out*/) override {}
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override { return std::nullopt; }
    Result<> stop(StopScope /*scope*/, Outbox & /*out*/) override
    {
        return fail(Text::tr("Binnacle only listens to this device."));
    }
    [[nodiscard]] bool isReady() const override { return true; }
    [[nodiscard]] bool isBusy() const override { return false; }
    [[nodiscard]] Motion motion() const override { return Motion::None; }
};

} // namespace binnacle
