#pragma once

#include "core/base/result.h"
#include "core/base/shared.h"

#include <QStringList>

namespace binnacle {

/// What buttons, keys, the console and `--do` all make.
struct Command {
    /// Splits at spaces; single or double quotes keep a phrase together.
    static Result<Command> parse(const QString &text);

    /// `Command::of(u"drive"_s, 200, -50)`. Numbers are written without regard to the locale.
    template <typename... Arguments>
    static Command of(const QString &verb, const Arguments &...arguments)
    {
        return {verb, {toWord(arguments)...}};
    }

    [[nodiscard]] QString toString() const;

    bool operator==(const Command &) const = default;

    QString verb;
    QStringList arguments;
    /// For a command that reads a file, its content. A panel may fill it in; otherwise it is read from disk.
    SharedBytes file;

private:
    template <typename T>
    static QString toWord(const T &value)
    {
        if constexpr (std::is_arithmetic_v<T>)
            return QString::number(value);
        else
            return value;
    }
};

enum class Motion {
    None,
    /// Keys and sticks: ends when its lease is not renewed.
    Held,
    /// Follow, go, turn: ends when the window freezes. The driver also ends it on stale data.
    Supervised,
    /// Clean, dock, wander, a pump, a stored program: goes on until it is stopped.
    Autonomous
};

} // namespace binnacle
