#include "core/platform/file_lock.h"

#include "core/base/text.h"

#include <QDir>
#include <QLockFile>

namespace binnacle {

Result<> withFileLock(const QString &path, const std::function<Result<>()> &update)
{
    constexpr int waitLimitMs = 10'000;
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + u".lock"_s);
    if (lock.tryLock(waitLimitMs))
        return update();
    if (lock.error() == QLockFile::LockFailedError)
        return fail(Text::tr("Cannot write %1: another program holds %1.lock").arg(path));
    return fail(Text::tr("Cannot write %1: its folder is missing, full or read-only").arg(path));
}

} // namespace binnacle
