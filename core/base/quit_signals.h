#pragma once

#include <QObject>

namespace binnacle {

/// Turns SIGINT, SIGTERM and SIGHUP into a Qt signal, so that robots are stopped before the program ends, and makes
/// a closed output an error rather than sudden death. POSIX only: a port replaces quit_signals.cpp. Make only one.
class QuitSignals final : public QObject {
    Q_OBJECT

public:
    QuitSignals();

    /// Also asks to quit as soon as whatever reads our standard output goes away, even if nothing is being written.
    void watchStandardOutput();

signals:
    void quitRequested();
};

} // namespace binnacle
