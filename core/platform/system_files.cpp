#include "core/platform/system_files.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace binnacle::system_files {

std::size_t readAt(const QFileDevice &file, std::uint64_t offset, std::span<std::uint8_t> into)
{
    std::size_t done = 0;
    while (done < into.size()) {
        const ssize_t count = pread(file.handle(), into.data() + done, into.size() - done, off_t(offset + done));
        if (count > 0)
            done += std::size_t(count);
        else if (count == 0 || errno != EINTR)
            break;
    }
    return done;
}

std::uint64_t sizeOf(const QFileDevice &file)
{
    struct stat status = {};
    return fstat(file.handle(), &status) == 0 ? std::uint64_t(status.st_size) : 0;
}

bool syncContent(const QFileDevice &file)
{
    // A pipe has nothing to sync, and says so with EINVAL.
    return fdatasync(file.handle()) == 0 || errno == EINVAL;
}

void syncFolder(const QString &path)
{
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool isTerminal(const QFileDevice &file)
{
    return isatty(file.handle()) != 0;
}

} // namespace binnacle::system_files
