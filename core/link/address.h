#pragma once

#include "core/base/options.h"

#include <QUrl>

namespace binnacle {

enum class Transport {
    Serial,
    Tcp,
    UdpIn,
    UdpOut,
    Simulator,
    Http,
    /// This is the transport of a log in a family's own format. No address that is typed or recorded can name it.
    File
};

/// An address is `KIND+TRANSPORT`, with options after `?`, as in `roomba+serial:/dev/ttyUSB0?baud=57600`.
struct Address {
    /// Checks the form only. The family checks the kind and the options.
    static Result<Address> parse(const QString &text);
    /// Returns whether `text` was meant as an address, rather than as the name of a file.
    static bool resembles(const QString &text);

    /// The text never holds a password, so it may be shown, saved and recorded.
    [[nodiscard]] QString toString() const;
    /// Returns the text that connects, which is the same but for a password.
    [[nodiscard]] QString toStringWithPassword() const;
    /// Returns the address with only the names of its options, since a value may be a secret.
    [[nodiscard]] QString toRedactedString() const;
    /// Returns the path, or "host:port".
    [[nodiscard]] QString endpoint() const;
    /// Returns the `name` option, or else the kind.
    [[nodiscard]] QString deviceName() const;

    bool operator==(const Address &) const = default;

    QString kind;
    Transport transport = Transport::Simulator;
    /// This is the path of a serial port or a file, or a host.
    QString location;
    quint16 port = 0;
    Options options;
    /// Over HTTP, this is what is asked for, with the login. Our options have been taken out of its query.
    QUrl url;
};

struct HostAndPort {
    /// Reads "host:port" or "[::1]:port".
    static Result<HostAndPort> parse(const QString &text, int lowestPort = 1);

    QString host;
    quint16 port = 0;
};

} // namespace binnacle
