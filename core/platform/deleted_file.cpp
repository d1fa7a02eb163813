#include "core/platform/deleted_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/system_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStorageInfo>

#include <sys/stat.h>

namespace binnacle {

bool isDeleted(const QFile &file)
{
    struct stat status = {};
    if (fstat(file.handle(), &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    // NFS and FUSE give a deleted file a hidden name for as long as it is open.
    static const QRegularExpression discarded(uR"(/\.(nfs|fuse_hidden)[0-9a-f]+$|/\.?Trash([-/][0-9]+)?/files/)"_s);
    return status.st_nlink == 0 || QFile::symLinkTarget(u"/proc/self/fd/%1"_s.arg(file.handle())).contains(discarded);
}

Result<std::unique_ptr<QFile>> restoreDeleted(const QFile &deleted, const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    const std::uint64_t sizeBytes = system_files::sizeOf(deleted);
    if (const QStorageInfo disk(folder); disk.bytesTotal() > 0 && disk.bytesAvailable() < qint64(sizeBytes))
        return fail(Text::tr("The disk has no room for it"));
    auto copy = std::make_unique<QFile>(freePath(path));
    if (!copy->open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::NewOnly))
        return fail(copy->errorString());
    Bytes block(1 << 20);
    for (std::uint64_t offset = 0; offset < sizeBytes;) {
        const std::size_t count = system_files::readAt(deleted, offset, block);
        if (count == 0 || copy->write(reinterpret_cast<const char *>(block.data()), qint64(count)) != qint64(count)) {
            const QString reason = count == 0 ? qt_error_string() : copy->errorString();
            copy->remove();
            return fail(reason);
        }
        offset += count;
    }
    system_files::syncContent(*copy);
    system_files::syncFolder(folder);
    return copy;
}

} // namespace binnacle
