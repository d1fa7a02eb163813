#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <QJsonObject>

namespace binnacle {

constexpr qint64 storedFileLimitBytes = 64 << 10;

/// Represents a kind of JSON file that users keep. Each names its format and version.
struct StoredFormat {
    [[nodiscard]] Bytes write(QJsonObject content) const;
    [[nodiscard]] Result<QJsonObject> read(ByteView file) const;
    /// These two serve content that is kept inside another file, as a palette is in the settings.
    [[nodiscard]] QJsonObject stamped(QJsonObject content) const;
    [[nodiscard]] Result<> check(const QJsonObject &content) const;

    QString name;
    int version = 0;
    qint64 limitBytes = storedFileLimitBytes;
};

/// Reads a text file that holds one JSON object. An error names the line.
Result<QJsonObject> parseJsonObject(ByteView file);

} // namespace binnacle
