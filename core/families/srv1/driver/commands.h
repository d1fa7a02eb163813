#pragma once

#include "core/base/text.h"
#include "core/device/api/command_table.h"
#include "core/families/srv1/driver/poller.h"
#include "core/families/srv1/program/lexer.h"

namespace binnacle::srv1 {

/// Holds what a command's handler works with.
struct CommandContext {
    CommandContext(const Srv1Tracker &robotTracker, Model expectedModel);

    /// Sends a request, and then says what `describe` makes of the state.
    Result<> ask(const std::string &request, const std::function<QString()> &describe = {});
    /// Takes a picture ahead of other commands, changing to this size first if need be.
    void capture(SizeChoice choice, Step::Action then);

    const Srv1Tracker &tracker;
    const State &state;
    RequestQueue requests;
    MotionControl motionControl;
    Poller poller;
    /// An ARM7's banner does not say which it runs.
    std::optional<Language> language;
    /// These are set again after a restart.
    bool wantsFailsafe = true;
    bool wantsFastRange = false;
    std::optional<int> wantedQuality;
};

constexpr auto srv1Commands = commandTable<CommandContext, Srv1Tracker>;

std::vector<CommandSpec> motionCommands();
std::vector<CommandSpec> cameraCommands();
std::vector<CommandSpec> binCommands();
std::vector<CommandSpec> boardCommands();
std::vector<CommandSpec> programCommands();
std::vector<CommandSpec> commands();

/// Most commands need a robot that is listening, and one robot of a swarm.
Result<> whenListening(const Srv1Tracker &tracker);
/// Asks the same as `whenListening()`, of a robot that has this feature.
std::function<Result<>(const Srv1Tracker &)> whenOffered(Feature feature);
/// Swarm commands need no single listener, since they are how one is chosen.
Result<> whenSwarmIsOffered(const Srv1Tracker &tracker);

Parameter binParameter();

} // namespace binnacle::srv1
