#pragma once

#include "core/device/live/controller.h"

#include <map>

namespace binnacle::test {

/// A controller wired to a simulator, on one thread and a made-up clock. Faulty set-up ends the test program.
class Rig final : private ControllerHost, private SimulatorOutput {
public:
    /// `address` is a simulator's, such as "roomba+sim:?model=sci&fault=silent".
    Rig(const Family &family, const QString &address);
    ~Rig() override;

    void run(Duration duration);
    /// Whether the condition came true within `limit`.
    [[nodiscard]] bool runUntil(const std::function<bool()> &condition, Duration limit = 30s);
    [[nodiscard]] bool runUntilReady();

    /// Submits a command and runs until its reply, as a script does.
    Result<QString> perform(const QString &text, Duration limit = 30s);
    Result<QString> perform(const Command &command, Duration limit = 30s);
    /// Submits a command without letting time pass.
    CommandId submit(const Command &command);
    [[nodiscard]] std::optional<Result<QString>> outcomeOf(CommandId id) const;

    /// The rig renews the motion lease as a healthy window does, until it is frozen.
    void setFrozen(bool isFrozen) { m_isFrozen = isFrozen; }
    /// The controller hears the simulator no more, so that a test can answer in its place.
    void muteSimulator() { m_isMuted = true; }
    void pullCable();
    void plugCable();

    [[nodiscard]] Timestamp now() const { return m_now; }
    [[nodiscard]] Controller &controller() { return *m_controller; }
    [[nodiscard]] const DeviceSettings &settings() const { return m_settings; }

    template <typename T = Tracker>
    [[nodiscard]] const T &tracker() const
    {
        return dynamic_cast<const T &>(m_controller->tracker());
    }

    template <typename T>
    [[nodiscard]] T &simulator()
    {
        return dynamic_cast<T &>(*m_simulator);
    }

    /// Everything sent since `forget()`, joined.
    [[nodiscard]] Bytes sentBytes() const;
    [[nodiscard]] std::vector<Record> recordsOf(std::string_view topic) const;
    [[nodiscard]] bool hasEvent(const QString &part) const;
    /// Empties `packets` and `results`.
    void forget();

    /// Whether a new tracker that is fed `packets`, with no ticks between them, reaches the same state, records and
    /// events as the live one did.
    [[nodiscard]] bool replaysExactly() const;

    std::vector<OwnedPacket> packets;
    RecordList results;
    std::map<QString, SharedBytes> savedFiles;
    /// What a guard would hold.
    StopSequence emergencyStop;

private:
    void write(ByteView bytes, PeerId peer) override;
    void setBaud(int baud) override { m_simulator->setHostBaud(baud); }
    void setControlLines(ControlLines lines) override { m_simulator->setControlLines(m_now, lines); }
    void setEmergencyStop(const StopSequence &stop) override { emergencyStop = stop; }
    Result<> actOnSimulator(const QStringList &words) override { return m_simulator->act(m_now, words); }
    void saveFile(const QString &path, SharedBytes content) override { savedFiles[path] = content; }
    void keep(const Packet &packet) override { packets.emplace_back(packet); }
    void reply(const Reply &reply) override { m_outcomes.emplace(reply.command, reply.outcome); }
    RecordSink &sink() override { return results; }

    void send(ByteView bytes, PeerId peer) override;
    void note(std::string_view text) override;

    void exchange();
    void step(Timestamp limit);

    const Family &m_family;
    DeviceSettings m_settings;
    Timestamp m_now = fromUnixMicroseconds(1'700'000'000'000'000);
    Timestamp m_nextRenewal = m_now;
    std::unique_ptr<Simulator> m_simulator;
    std::unique_ptr<Controller> m_controller;
    std::vector<OwnedPacket> m_fromSimulator;
    std::map<CommandId, Result<QString>> m_outcomes;
    std::uint64_t m_commandCount = 0;
    bool m_isFrozen = false;
    bool m_isPlugged = false;
    bool m_isMuted = false;
};

} // namespace binnacle::test
