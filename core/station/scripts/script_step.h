#pragma once

#include "core/device/live/live_session.h"
#include "core/series/expression.h"

#include <QPointer>

namespace binnacle {

/// Represents one line of a script that has been checked.
struct ScriptStep {
    enum class Kind { Command, Wait, WaitUntil, Repeat, End };

    Kind kind = Kind::Command;
    /// It counts from 1, and is 0 for a command that is not from a file.
    int line = 0;
    Command command;
    std::vector<QPointer<LiveSession>> devices;
    /// This is the length of a wait, or the time limit of a `wait-until`.
    Duration duration{};
    std::optional<Expression> condition;
    int repeatCount = 0;
    /// An `end` goes back to the step at this place, which is its `repeat`.
    std::size_t repeatPlace = 0;
};

struct ScriptError : Error {
    /// Returns the message, after its line if it has one.
    [[nodiscard]] Error withLine() const;

    int line = 0;
};

using CompiledScript = tl::expected<std::vector<ScriptStep>, ScriptError>;

constexpr qint64 scriptLimitBytes = 256 << 10;

/// Returns where a line's comment begins, or else its length.
qsizetype commentStartIn(const QString &line);
/// Returns the words that scripts have besides the robots' commands.
QStringList scriptKeywords();

/// Finds what is wrong with any line before the first is run. A line goes to each of `usualDevices` that knows its
/// verb, or with `NAME: ` in front to that one of `allDevices`.
CompiledScript compileScript(const QString &text, const std::vector<LiveSession *> &usualDevices,
                             const std::vector<LiveSession *> &allDevices);
/// Does the same for commands that were given one by one. They have no comments and no line numbers.
CompiledScript compileCommands(const QStringList &commands, const std::vector<LiveSession *> &devices);
/// Checks commands for one device that is not yet connected.
Result<> checkCommands(const QStringList &commands, const Family &family);

} // namespace binnacle
