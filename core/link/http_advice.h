#pragma once

#include <QString>

namespace binnacle {

/// Holds the sentences that follow two failures of an HTTP link, whose cures only a family knows.
struct HttpAdvice {
    /// The server took the request, and does not answer it.
    QString whenSilent;
    /// The address leads to a web page, or to nothing.
    QString whenWrongPath;
};

} // namespace binnacle
