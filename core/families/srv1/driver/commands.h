#pragma once

#include "core/base/text.h"
#include "core/families/srv1/driver/poller.h"
#include "core/families/srv1/program/lexer.h"

namespace binnacle::srv1 {

/// What a command's handler works with.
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

struct Handler {
    CommandSpec spec;
    std::function<Result<>(CommandContext &, const Command &, Outbox &)> run;
    std::optional<Feature> needs;
    /// Most commands need a robot that is listening, and one robot of a swarm.
    bool worksAnyTime = false;
};

std::vector<Handler> motionCommands();
std::vector<Handler> cameraCommands();
std::vector<Handler> binCommands();
std::vector<Handler> boardCommands();
std::vector<Handler> programCommands();
std::vector<Handler> allHandlers();

Result<bool> parseOnOff(const Command &command);
Result<int> parseBin(const Command &command);
/// One argument for each name, from `first` on, all bounded alike.
Result<std::vector<int>> parseIntegers(const Command &command, int first, const QStringList &names, int lowest,
                                       int highest);

} // namespace binnacle::srv1
