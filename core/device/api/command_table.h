#pragma once

#include "core/device/api/arguments.h"
#include "core/device/api/command.h"
#include "core/device/api/driver.h"
#include "core/device/api/parameter.h"

namespace binnacle {

/// Represents one row of a family's command table. The console, scripts, help and the buttons all go by it.
struct CommandSpec {
    [[nodiscard]] QString usage() const;
    [[nodiscard]] Result<> checkArgumentCount(const Command &command) const;
    [[nodiscard]] Result<Arguments> parse(const Command &command) const;
    /// Returns why the robot would refuse the command in this state, if it would.
    [[nodiscard]] Result<> checkAvailable(const Tracker &tracker) const;
    /// A command's file is its first argument.
    [[nodiscard]] bool hasFile(Parameter::Type type) const { return !parameters.empty() && parameters[0].type == type; }

    QString verb;
    std::vector<Parameter> parameters;
    QString help;
    /// Any motion is refused while Stop all is latched.
    Motion motion = Motion::None;
    /// The commands that all families share have no handler, because the controller carries them out.
    std::function<Result<>(Driver &, const Arguments &, Outbox &)> handler;
    std::function<Result<>(const Tracker &)> availability;
};

/// Represents a row as a family writes it, in its own types. `Target` is its driver, or a base class of that.
template <typename Target, typename OwnTracker>
struct CommandRow {
    QString verb;
    std::vector<Parameter> parameters;
    QString help;
    std::function<Result<>(Target &, const Arguments &, Outbox &)> handler;
    /// Without this, the command is available whenever the link is open.
    std::function<Result<>(const OwnTracker &)> availability;
    Motion motion = Motion::None;
};

template <typename Target, typename OwnTracker>
std::vector<CommandSpec> commandTable(const std::vector<CommandRow<Target, OwnTracker>> &rows)
{
    std::vector<CommandSpec> table;
    table.reserve(rows.size());
    for (const CommandRow<Target, OwnTracker> &row : rows) {
        table.push_back({row.verb, row.parameters, row.help, row.motion,
                         [handler = row.handler](Driver &driver, const Arguments &arguments, Outbox &out) {
                             return handler(dynamic_cast<Target &>(driver), arguments, out);
                         },
                         [availability = row.availability](const Tracker &tracker) {
                             return availability ? availability(dynamic_cast<const OwnTracker &>(tracker)) : Result<>();
                         }});
    }
    return table;
}

/// Joins the parts of a table that is written in several places.
std::vector<CommandSpec> joinCommandTables(std::initializer_list<std::vector<CommandSpec>> parts);

} // namespace binnacle
