#pragma once

/// These functions do what QProcess cannot. They work on POSIX systems only.
namespace binnacle::system_process {

/// Runs in a child process before its program starts. The child inherits `descriptor`, and outlives the signals that
/// end or suspend its parent's process group.
void detachChild(int descriptor);

/// Returns whether a window can be shown. Only on X11 and Wayland can a program lack a display.
bool hasDisplay();

} // namespace binnacle::system_process
