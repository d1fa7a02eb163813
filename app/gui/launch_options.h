#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <QSize>
#include <QStringList>

namespace binnacle {

/// Holds the command line of `binnacle`.
struct LaunchOptions {
    /// Needs no application object, so that help and mistakes are answered without a display.
    static Result<LaunchOptions> parse(int argc, char **argv);

    /// With --help or --version, the program prints this and ends.
    QString textToPrint;
    /// Addresses and logs.
    QStringList items;
    QStringList dialectPaths;
    bool startsDemo = false;
    bool isVerbose = false;
    QString workspace;
    QString theme;
    QString language;
    std::optional<QSize> size;
    std::optional<Duration> at;
    QString screenshotPath;
    Duration screenshotDelay = 2s;
};

} // namespace binnacle
