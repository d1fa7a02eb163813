#pragma once

#include "core/families/srv1/sim/faults.h"
#include "core/families/srv1/sim/render.h"
#include "core/world/dice.h"
#include "core/world/paced_line.h"

namespace binnacle::srv1 {

/// Holds what the robots of one simulator share.
struct Surroundings {
    /// Returns when the last byte will have gone.
    Timestamp transmit(Timestamp time, std::string_view bytes);

    Room room;
    world::PacedLine toHost;
    world::Dice dice;
    Faults faults;
    /// The camera shows this picture in place of the room.
    std::optional<Picture> scene;
    Timestamp lineFreeAt;
    /// An "x" then ends any program, as it does on no real robot.
    bool hasBreakKey = false;
};

/// Does what both kinds of firmware do alike: it starts up, gathers commands, runs the tracks, and takes pictures.
class Firmware {
public:
    Firmware(Model model, Surroundings &surroundings, std::size_t body);
    virtual ~Firmware() = default;

    /// With `isInstant`, it skips the banner and the seconds in which a robot hears nothing.
    void powerUp(Timestamp now, bool isInstant);
    void receive(Timestamp now, char byte);
    void advance(Timestamp now);
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const;

    [[nodiscard]] virtual RobotId id() const { return RobotId::None; }

    /// These are the levels that something outside puts on the pins.
    int pinInputs = 0;

protected:
    /// Forgets what the family keeps in RAM.
    virtual void reset() = 0;
    [[nodiscard]] virtual std::string banner() const = 0;
    virtual void execute(std::string_view command) = 0;
    /// Returns whether the byte belongs to an upload or a program, and not to a command.
    virtual bool takeData(char byte) = 0;
    /// Returns the firmware's own next deadline. Its timers wait while the robot is busy.
    [[nodiscard]] virtual std::optional<Timestamp> nextChore() const = 0;
    virtual void doChore() = 0;
    virtual void onFailsafe() {}

    /// Carries out a command that means the same to both families.
    bool executeCommon(std::string_view command);
    void pressKey(char key, const std::string &replyAfterwards);

    /// The robot is busy until these have gone.
    void reply(std::string_view text);
    void print(std::string_view text);
    void acknowledge(char letter) { reply(std::string{'#', letter}); }
    void stayBusyFor(Duration span) { m_busyUntil = std::max(m_busyUntil, m_now + span); }

    void setTracks(Tracks tracks);
    [[nodiscard]] const Picture &look(QSize size);
    /// Returns a picture as the vision routines see it.
    [[nodiscard]] Picture withVisionFault(Picture picture) const;
    virtual void onPicture(const Picture & /*picture*/) {}
    [[nodiscard]] virtual Picture picture() { return look(settings.size.size); }

    [[nodiscard]] Timestamp now() const { return m_now; }
    [[nodiscard]] Duration uptime() const { return m_now - m_poweredAt; }
    [[nodiscard]] Timestamp lastInputTime() const { return m_lastInputAt; }
    [[nodiscard]] Surroundings &surroundings() const { return m_surroundings; }
    [[nodiscard]] std::size_t body() const { return m_body; }
    void feedFailsafe() { m_lastCommandAt = m_now; }

    /// These settings are lost at a restart.
    struct Settings {
        SizeChoice size;
        int keypadSpeed = 0;
        int jpegQuality = 0;
        /// The robot takes these speeds once the host has gone quiet.
        std::optional<Tracks> failsafe;
        bool isFailsafeHeldOff = false;
        Bins bins{};
    } settings;
    std::string flash;

private:
    void process(char byte);
    void sendPicture();
    void runFor(Tracks tracks, Duration span, const std::string &replyAfterwards);
    [[nodiscard]] std::optional<Timestamp> failsafeDeadline() const;

    Model m_model;
    Surroundings &m_surroundings;
    std::size_t m_body;
    Timestamp m_now;
    Timestamp m_poweredAt;
    Timestamp m_deafUntil;
    Timestamp m_busyUntil;
    Timestamp m_lastInputAt;
    Timestamp m_lastCommandAt;
    Timestamp m_nextExposureAt;
    /// This is what to do once the robot is no longer busy.
    std::function<void()> m_whenFree;
    std::string m_queuedInput;
    std::string m_command;
    int m_pictureCount = 0;
    int m_replyCount = 0;
    Picture m_seen;
    std::uint64_t m_seenRevision = 0;
};

} // namespace binnacle::srv1
