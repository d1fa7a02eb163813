#pragma once

#include "core/device/api/family.h"
#include "core/families/roomba/sim/firmware.h"

namespace binnacle::roomba {

/// Simulates a robot, its cable, and what a person can do to it.
class RoombaSimulator final : public Simulator {
public:
    /// Returns the words that follow `sim place` and `sim jam`.
    static QStringList placeNames();
    static QStringList jamNames();

    RoombaSimulator(Model model, const Faults &faults, const SimulatorSettings &settings);

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    void setControlLines(Timestamp now, ControlLines lines) override;
    void setHostBaud(int baud) override { m_hostBaud = baud; }
    Result<> act(Timestamp now, const QStringList &words) override;

    [[nodiscard]] const Firmware &firmware() const { return m_firmware; }
    [[nodiscard]] const Body &body() const { return m_body; }
    [[nodiscard]] const Transmitter &transmitter() const { return m_transmitter; }

private:
    [[nodiscard]] bool doRatesDiffer() const;
    void deliver(Timestamp now, SimulatorOutput &out);
    void tellTruth(Timestamp now, SimulatorOutput &out);
    Result<> press(Timestamp now, const QString &name);
    Result<> place(const QString &name);
    Result<> placeAt(const QStringList &words);
    Result<> changeFaults(const QString &text);

    Model m_model;
    Faults m_faults;
    Body m_body;
    Transmitter m_transmitter;
    Firmware m_firmware;
    /// This is what the `delay` fault holds back, with the time at which it arrives.
    std::deque<std::pair<Timestamp, Bytes>> m_delayed;
    std::optional<int> m_hostBaud;
    /// Only a link in this process has modem lines.
    bool m_hasModemLines = false;
    bool m_isWakePinLow = false;
    std::optional<Timestamp> m_wakeAt;
    Timestamp m_lastHeardAt;
    Timestamp m_nextStep;
    Timestamp m_nextTruth;
    std::string m_lastTruth;
};

} // namespace binnacle::roomba
