#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

class QFile;

namespace binnacle {

/// Opens `file` for reading, or says why it cannot be: missing, a folder, a pipe, no permission.
Result<> openForReading(QFile &file);

/// Reads a whole file. One larger than `limitBytes` is refused without being read.
Result<Bytes> readFile(const QString &path, qint64 limitBytes);
/// Returns a file that is compiled in. Its absence is a fault of the build, and ends the program.
QByteArray readResource(const QString &path);
/// Decodes the file as `decodeTextFile()` does, and refuses one that is not text.
Result<QString> readTextFile(const QString &path, qint64 limitBytes);

/// Returns `path` if nothing is there, and otherwise the same with "-2", "-3" ... before its suffix.
QString freePath(const QString &path);

/// Writes all of the file or none of it.
Result<> writeFile(const QString &path, ByteView content);

bool isErrorOutputTerminal();

} // namespace binnacle
