#pragma once

#include <QObject>

namespace binnacle {

/// Turns SIGINT, SIGTERM, SIGQUIT and SIGHUP into a Qt signal, so that robots are stopped before the program ends, and
/// makes a closed output an error rather than sudden death. POSIX only: a port replaces quit_signals.cpp. Make only
/// one.
class QuitSignals final : public QObject {
    Q_OBJECT

public:
    QuitSignals();

    /// After this call, the program is also asked to quit when the reader of its standard output goes away.
    void watchStandardOutput();

    /// Turns Ctrl+Z into `suspensionRequested()`: a suspended program could not stop its robots.
    static void watchSuspension();
    /// Does what Ctrl+Z would have done.
    static void suspend();

signals:
    void quitRequested();
    void suspensionRequested();
};

} // namespace binnacle
