#pragma once

#include "core/base/text.h"
#include "core/base/time.h"

#include <QStringList>

#include <string>

namespace binnacle {

/// Represents something that happened, and is worth a mark on the timeline.
struct Event {
    enum class Severity {
        Info,
        Warning,
        /// A fault also raises an alert when it happens live.
        Fault
    };

    /// Makes an event of words that Binnacle did not choose, such as a robot's own.
    static Event verbatim(Timestamp time, Severity severity, const QString &words);

    /// Returns the sentence in the user's language, with the arguments filled in.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString englishText() const;
    bool operator==(const Event &) const = default;

    Timestamp time;
    Severity severity = Severity::Info;
    /// The code names what happened, as in "stop_all". Recordings hold it, so it never changes.
    std::string code;
    /// The sentence is English, and is marked with `Text::trNoop()`. %1 to %9 stand for the arguments.
    std::string sentence;
    QStringList arguments;
    /// A link with several robots puts the name of this one before the sentence.
    QString robotName;
    /// If the text is a robot's own words, this is that robot's `Origin::label()`.
    std::optional<std::string> speaker;
    /// The event says that an earlier fault is over. Whoever was alerted to the fault is alerted to this too.
    bool endsFault = false;
};

} // namespace binnacle
