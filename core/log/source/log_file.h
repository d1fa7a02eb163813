#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <QFile>
#include <QStringList>

#include <memory>

namespace binnacle {

/// Lets several threads read a file at any offset. The file is never mapped, so it may shrink or grow meanwhile.
class LogFile {
public:
    static Result<std::shared_ptr<LogFile>> open(const QString &path);
    /// Makes a nameless file that stands in for `path`, and that the caller fills with `append()`.
    static Result<std::shared_ptr<LogFile>> makeTemporary(const QString &path);
    LogFile(QString path, std::unique_ptr<QFile> file);

    Result<> append(ByteView bytes);

    [[nodiscard]] QString path() const { return m_path; }
    [[nodiscard]] std::uint64_t size() const;
    /// Fills `into` with up to `count` bytes: fewer where the file ends or cannot be read.
    void read(std::uint64_t offset, std::size_t count, Bytes &into) const;
    [[nodiscard]] Bytes read(std::uint64_t offset, std::size_t count) const;

    /// This says what was left out or lost when the file was unpacked.
    QStringList caveats;

private:
    QString m_path;
    std::unique_ptr<QFile> m_file;
};

} // namespace binnacle
