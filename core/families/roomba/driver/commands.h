#pragma once

#include "core/device/api/command_table.h"
#include "core/families/roomba/driver/poller.h"
#include "core/families/roomba/driver/task_runner.h"
#include "core/families/roomba/driver/tune_player.h"

namespace binnacle::roomba {

struct DriverSettings {
    /// These rates are tried in turn until the robot answers. There are none on a link whose rate we cannot set.
    std::vector<int> bauds;
    WakeWiring wiring;
    /// This says whether to pulse the wake pin now and then, against OI's sleep timer.
    bool keepsAwake = true;
    /// A network bridge would be left at its old rate.
    bool canChangeBaud = true;
};

/// Holds what a command's handler works with.
struct CommandContext {
    CommandContext(const RoombaTracker &robotTracker, const DriverSettings &settings);

    [[nodiscard]] const RoombaState &state() const { return tracker.state(); }
    /// The robot may be in Safe or Full now, and yet be on its way out of it.
    [[nodiscard]] Result<> checkStaysHostDriven() const;

    const RoombaTracker &tracker;
    StepQueue steps;
    WakeLine wakeLine;
    RobotFinder finder;
    Poller poller;
    TaskRunner taskRunner;
    TunePlayer tunePlayer;
    bool canChangeBaud;
};

constexpr auto roombaCommands = commandTable<CommandContext, RoombaTracker>;

std::vector<CommandSpec> motionCommands();
std::vector<CommandSpec> outputCommands();
std::vector<CommandSpec> linkCommands();
std::vector<CommandSpec> commands();

using Availability = std::function<Result<>(const RoombaTracker &)>;
Result<> whenAnswering(const RoombaTracker &tracker);
/// The robot must be in Safe or Full.
Result<> whenHostDriven(const RoombaTracker &tracker);
/// Refuses a command on models that lack it, and otherwise asks `then`.
Availability exceptOn(const std::vector<Model> &models, const QString &reason,
                      const Availability &then = whenAnswering);
Availability onlyOnOi(const Availability &then = whenAnswering);

/// Returns the Create 1's demos, in the order of their numbers.
QStringList demoNames();

} // namespace binnacle::roomba
