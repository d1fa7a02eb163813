#pragma once

/// These functions do what QProcess cannot. They work on POSIX systems only.
namespace binnacle::system_process {

/// Runs in a child process before its program starts. The child inherits `descriptor`, and outlives the signals that
/// end or suspend its parent's process group.
void detachChild(int descriptor);

} // namespace binnacle::system_process
