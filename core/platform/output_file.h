#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"

#include <QFileDevice>

#include <memory>

namespace binnacle {

/// Writes a long output that appears whole on `commit()`, or not at all. Standard output, a pipe or a device takes it
/// as it comes.
class OutputFile {
public:
    /// An empty path is standard output.
    static Result<OutputFile> open(const QString &path);

    Result<> write(ByteView bytes);
    Result<> commit();

    [[nodiscard]] bool isTerminal() const;
    /// Returns whether writing failed only because a program such as `head` has read all that it wanted.
    [[nodiscard]] bool hasReaderLeft() const { return m_hasReaderLeft; }

private:
    [[nodiscard]] Result<> failure() const;

    std::unique_ptr<QFileDevice> m_file;
    QString m_name;
    bool m_hasReaderLeft = false;
};

} // namespace binnacle
