#pragma once

#include "core/base/bytes.h"

#include <QTemporaryFile>

namespace binnacle {

/// Holds bytes that gather for hours and are read once. All but the last few kilobytes wait in a temporary file, or in
/// memory where that cannot be written.
class Spool {
public:
    void add(ByteView bytes);
    /// Empties it. Gives nothing if the file cannot be read back.
    [[nodiscard]] std::optional<Bytes> take();

private:
    void moveToFile();

    std::unique_ptr<QTemporaryFile> m_file;
    qint64 m_filedBytes = 0;
    bool m_hasFileFailed = false;
    Bytes m_newest;
};

} // namespace binnacle
