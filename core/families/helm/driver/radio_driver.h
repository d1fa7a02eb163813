#pragma once

#include "core/device/api/command_table.h"
#include "core/families/helm/driver/radio_controller.h"
#include "core/families/helm/tracker/tracker.h"

namespace binnacle::helm {

/// Looks after the radio for the driver of any role, and asks a simulated radio for its pond.
class RadioDriver : public Driver {
public:
    /// Returns the commands that both roles have.
    static std::vector<CommandSpec> commands();

    void start(Outbox &out) final;
    void update(Outbox &out) final;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const final
    {
        return earliest({m_radio.nextDeadline(), roleDeadline()});
    }
    [[nodiscard]] bool isReady() const final { return m_radio.isReady(); }
    [[nodiscard]] bool isBusy() const final { return m_radio.isBusy() || isRoleBusy(); }

protected:
    RadioDriver(const HelmTracker &tracker, const RadioSettings &settings);

    virtual void startRole() = 0;
    virtual void updateRole(Outbox &out) = 0;
    [[nodiscard]] virtual std::optional<Timestamp> roleDeadline() const = 0;
    [[nodiscard]] virtual bool isRoleBusy() const = 0;
    [[nodiscard]] virtual Node ownNode() const = 0;

    [[nodiscard]] const HelmTracker &tracker() const { return m_tracker; }
    [[nodiscard]] const HelmState &state() const { return m_tracker.state(); }
    [[nodiscard]] const Profile &profile() const { return *state().profile; }
    [[nodiscard]] RadioController &radio() { return m_radio; }
    [[nodiscard]] const RadioController &radio() const { return m_radio; }
    void transmit(const Transmission &transmission, Outbox &out)
    {
        m_radio.transmit(transmission.to, transmission.payload, out);
    }

private:
    Result<> commandRadio(const Arguments &arguments, Outbox &out);
    Result<> useProfile(const Arguments &arguments, Outbox &out);
    Result<> saveResult(const Arguments &arguments, Outbox &out);

    const HelmTracker &m_tracker;
    RadioController m_radio;
    bool m_hasAskedForPond = false;
};

/// A command that waits has this parameter for its time limit.
Parameter waitLimitParameter();
Duration waitLimitIn(const Arguments &arguments);

} // namespace binnacle::helm
