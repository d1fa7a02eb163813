#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <QString>

/// These functions do what Qt's ports and sockets cannot. They work on Linux only.
namespace binnacle::system_descriptor {

/// Returns what has arrived within the time limit, or nothing once the other end has closed.
std::optional<QByteArray> read(int descriptor, std::chrono::milliseconds timeLimit);
/// Gives up when the descriptor takes no byte for half a second.
void write(int descriptor, ByteView bytes);
/// `host` is an IP address.
void sendDatagram(int socket, ByteView bytes, const QString &host, quint16 port);
/// Lets what was written reach the other end, and makes the port free for the next program.
void finishUse(int descriptor);

/// Returns whether a terminal's device has been unplugged or its other end closed.
bool hasHungUp(int terminal);
/// Returns the bytes that the system has yet to hand to a terminal's hardware.
int unsentByteCount(int terminal);
/// Takes the advisory lock that pyserial and picocom use. Returns false if another program holds it.
bool tryLock(int terminal);

} // namespace binnacle::system_descriptor
