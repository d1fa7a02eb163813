#pragma once

#include "core/base/result.h"
#include "core/base/shared.h"
#include "core/base/text.h"

#include <QStringList>

namespace binnacle {

/// Buttons, keys, the console and `--do` all make commands.
struct Command {
    /// Splits at spaces; single or double quotes keep a phrase together.
    static Result<Command> parse(const QString &text);

    /// Makes a command, as in `Command::of(u"drive"_s, 200, -50)`. Numbers are written without regard to the locale.
    template <typename... Arguments>
    static Command of(const QString &verb, const Arguments &...arguments)
    {
        return {verb, {toWord(arguments)...}};
    }

    [[nodiscard]] QString toString() const;

    bool operator==(const Command &) const = default;

    QString verb;
    QStringList arguments;
    /// A command that reads a file has its content here. A panel may fill it in; otherwise it is read from disk.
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
    /// Supervised motion, such as follow, go or turn, ends when the window freezes. The driver also ends it on stale
    /// data.
    Supervised,
    /// Autonomous motion, such as cleaning, a pump or a stored program, goes on until it is stopped.
    Autonomous
};

} // namespace binnacle
