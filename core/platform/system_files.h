#pragma once

#include <QString>

#include <cstdint>
#include <span>

class QFileDevice;

/// These functions do what Qt's files cannot. They work on POSIX systems only.
namespace binnacle::system_files {

/// Leaves the file's position alone, so several threads may call it at once. Returns the number of bytes read.
std::size_t readAt(const QFileDevice &file, std::uint64_t offset, std::span<std::uint8_t> into);
/// Returns the size of the open file, even if it has been renamed or is still growing.
std::uint64_t sizeOf(const QFileDevice &file);
/// Waits until what was written would survive a power cut. It returns false if the disk reports an error.
bool syncContent(const QFileDevice &file);
/// Does the same for the names in a folder.
void syncFolder(const QString &path);
bool isTerminal(const QFileDevice &file);

} // namespace binnacle::system_files
