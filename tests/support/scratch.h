#pragma once

#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

namespace binnacle::test {

/// A folder that is gone when the test ends.
class Scratch {
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }

    /// Returns the file's path. Unlike the product, it does not wait for the disk.
    [[nodiscard]] QString write(ByteView content, const QString &name = u"log"_s) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(toByteArray(content)) != qint64(content.size()))
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    /// Hidden ones too.
    [[nodiscard]] QStringList names(const QString &inside = {}) const
    {
        return QDir(path(inside)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace binnacle::test
