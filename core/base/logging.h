#pragma once

#include <QLoggingCategory>
#include <QStringList>

namespace binnacle {

// Users paste these lines into bug reports. So never log the value of an option or the arguments of a command.
Q_DECLARE_LOGGING_CATEGORY(lcLink)
Q_DECLARE_LOGGING_CATEGORY(lcWorker)
Q_DECLARE_LOGGING_CATEGORY(lcDriver)
Q_DECLARE_LOGGING_CATEGORY(lcLog)

namespace logging {

/// Turns the categories on, and keeps their latest lines. They reach standard error only if `isVerbose`.
void install(bool isVerbose);
QStringList recentLines();

} // namespace logging

} // namespace binnacle
