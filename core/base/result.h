#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace binnacle {

struct Error {
    enum class Cause { Failed, WrongUsage };

    /// The user reads this. It names the cause and, where there is one, the cure.
    QString message;
    Cause cause = Cause::Failed;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

/// Reports that a file or device failed.
inline tl::unexpected<Error> fail(QString message)
{
    return tl::unexpected(Error{std::move(message), Error::Cause::Failed});
}

/// Reports that the user typed something wrong.
inline tl::unexpected<Error> misuse(QString message)
{
    return tl::unexpected(Error{std::move(message), Error::Cause::WrongUsage});
}

/// Hands a failed result's error on to the caller.
template <typename T>
tl::unexpected<Error> errorOf(const Result<T> &result)
{
    return tl::unexpected(result.error());
}

} // namespace binnacle
