#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <memory>

namespace binnacle {

/// Owns both ends of a pseudo-terminal, which only POSIX systems have. It reads and writes at the robot's end.
class PseudoTerminal {
public:
    static Result<std::unique_ptr<PseudoTerminal>> open();

    PseudoTerminal() = default;
    ~PseudoTerminal();
    Q_DISABLE_COPY_MOVE(PseudoTerminal)

    /// Returns what a host opens as its serial port.
    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] int descriptor() const { return m_master; }
    /// Returns 0 for a rate with no standard code, and for 38400, which a terminal has when nobody has set one.
    [[nodiscard]] int hostBaud() const;

    [[nodiscard]] QByteArray read() const;
    void write(ByteView bytes) const;

private:
    int m_master = -1;
    int m_slave = -1;
    QString m_path;
};

} // namespace binnacle
