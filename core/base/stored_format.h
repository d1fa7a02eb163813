#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <QJsonObject>

namespace binnacle {

/// A kind of JSON file that users keep. Each names its format and version.
struct StoredFormat {
    [[nodiscard]] Bytes write(QJsonObject content) const;
    /// Takes the file in whatever encoding and line ends it was saved with.
    [[nodiscard]] Result<QJsonObject> read(ByteView file) const;

    QString name;
    int version = 0;
};

constexpr qint64 storedFileLimitBytes = 64 << 10;

} // namespace binnacle
