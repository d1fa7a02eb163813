#pragma once

#include "core/device/api/family.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "core/families/mavlink/protocol/framer.h"
#include "core/families/mavlink/sim/faults.h"
#include "core/families/mavlink/sim/telemetry.h"

namespace binnacle::mavlink {

/// Represents one or more quadcopters on a link. As ArduPilot they send little but heartbeats until asked; as PX4 they
/// stream. They fly the demo flight, unless a fault of the mission is set. That streams everything.
class VehicleSimulator final : public Simulator {
public:
    static Result<std::unique_ptr<Simulator>> create(const SimulatorSettings &settings, std::optional<SigningKey> key);
    VehicleSimulator(const SimulatorSettings &settings, Autopilot autopilot, int vehicleCount,
                     std::optional<SigningKey> key);

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    void peerLeft(Timestamp now, PeerId peer) override;
    /// A fault of the flight makes the vehicle start afresh.
    Result<> setFaults(const VehicleFaults &faults, Timestamp now);
    [[nodiscard]] const FlightScript &script() const { return m_script; }
    /// Accepts "reboot" and "fault NAME[=VALUE]".
    Result<> act(Timestamp now, const QStringList &words) override;

private:
    struct Schedule {
        std::optional<Duration> interval;
        Timestamp due;
    };

    struct Vehicle {
        FrameWriter writer;
        Timestamp bootTime;
        /// The schedules are in the order of `simulatedStreams()`.
        std::vector<Schedule> schedules;
        std::size_t announcementCount = 0;
        std::size_t heartbeatCount = 0;
    };

    Result<> changeFaults(const Options &changes, Timestamp now);
    void boot(Timestamp now);
    void take(const Candidate &found, Timestamp now);
    void receiveAsVersion1(ByteView bytes, PeerId peer, Timestamp now);
    void obey(Vehicle &vehicle, const Message &message, ComponentId sender, Timestamp now);
    [[nodiscard]] int obeyCommand(Vehicle &vehicle, const Message &command, Timestamp now);
    [[nodiscard]] Timestamp nextAnnouncementTime(const Vehicle &vehicle) const;
    void emitStream(Vehicle &vehicle, const Stream &stream, Timestamp now);
    [[nodiscard]] bool speaksVersion2() const;
    [[nodiscard]] bool isInDropout(Timestamp now) const;
    void announce(Vehicle &vehicle, Timestamp now);
    void emitMessage(FrameWriter &writer, const Message &message, Timestamp now);

    Autopilot m_autopilot;
    int m_vehicleCount;
    std::optional<SigningKey> m_key;
    std::optional<Verifier> m_verifier;
    VehicleFaults m_faults;
    FlightScript m_script = FlightScript::demo();
    world::Dice m_dice;
    FrameWriter m_radio{{51, 68}};
    FrameWriter m_gimbal{{1, 154}};
    FrameWriter m_adsbReceiver{{1, 156}};
    Timestamp m_bootTime;
    std::optional<Timestamp> m_stationHeardTime;
    bool m_hasHeardVersion2 = false;
    std::vector<Vehicle> m_vehicles;
    std::map<PeerId, Framer> m_framers;
    std::map<PeerId, Bytes> m_version1Frames;
    Bytes m_output;
};

} // namespace binnacle::mavlink
