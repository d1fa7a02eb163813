#include "core/log/recording/recorder.h"

#include "core/base/text.h"
#include "core/platform/deleted_file.h"
#include "core/platform/system_files.h"

#include <QFileInfo>
#include <QTime>

#include <condition_variable>

namespace binnacle::recording {
namespace {

constexpr Duration slowDiskLag = 3s;

} // namespace

Result<std::unique_ptr<Recorder>> Recorder::create(const QString &path, Existing existing,
                                                   std::shared_ptr<Backlog> backlog)
{
    auto file = std::make_unique<QFile>(path);
    const auto creation = existing == Existing::Refuse ? QIODevice::NewOnly : QIODevice::Truncate;
    // A pipe that we read ourselves would never tell us that its reader has gone.
    const QFileInfo present(path);
    const auto access = present.exists() && !present.isFile() ? QIODevice::WriteOnly : QIODevice::ReadWrite;
    if (!file->open(access | QIODevice::Unbuffered | creation))
        return fail(Text::tr("Cannot write %1: %2").arg(path, file->errorString()));
    system_files::syncFolder(QFileInfo(path).absolutePath());
    auto recorder = std::make_unique<Recorder>(std::move(file), std::move(backlog));
    return recorder;
}

Recorder::Recorder(std::unique_ptr<QFile> file, std::shared_ptr<Backlog> backlog)
    : m_file(std::move(file))
    , m_backlog(std::move(backlog))
    , m_pending(m_encoder.encode({}))
    , m_isWatched(!isDeleted(*m_file))
    , m_path(m_file->fileName())
{
    // This writes the header, so that the file can be opened from now on. If it fails, the first round tries again and
    // reports it.
    std::ignore = writePending();
    m_thread = std::jthread([this](const std::stop_token &stop) { run(stop); });
}

Recorder::~Recorder()
{
    std::ignore = finish();
}

Result<> Recorder::finish()
{
    if (!m_thread.joinable())
        return {};
    m_thread = {};
    return writeRound().and_then([this] {
        m_pending = m_encoder.finish();
        return writePending();
    });
}

void Recorder::run(const std::stop_token &stop)
{
    std::mutex sleepMutex;
    std::unique_lock sleepLock(sleepMutex);
    std::condition_variable_any sleep;
    auto nextRound = std::chrono::steady_clock::now() + roundInterval;
    while (!sleep.wait_until(sleepLock, stop, nextRound, [&stop] { return stop.stop_requested(); })) {
        nextRound = std::chrono::steady_clock::now() + roundInterval;
        Result<> written = writeRound();
        const std::scoped_lock lock(m_mutex);
        m_failure = written ? QString() : written.error().message;
        m_lastRoundEnd = currentTime();
    }
}

// While older bytes are stuck, the rest stay in the backlog, which is bounded.
Result<> Recorder::writeRound()
{
    Result<> written = writePending().and_then([this] {
        m_pending = m_encoder.encode(m_backlog->take());
        return writePending();
    });
    return restoreIfDeleted().and_then([&written] { return written; });
}

// Until this succeeds the deleted file is written on, so a later try still loses nothing.
Result<> Recorder::restoreIfDeleted()
{
    if (!m_isWatched || !isDeleted(*m_file))
        return {};
    const QString oldPath = path();
    Result<std::unique_ptr<QFile>> copy = restoreDeleted(*m_file, oldPath);
    if (!copy)
        return fail(Text::tr("The recording %1 was deleted, and no new file can be made. %2")
                        .arg(oldPath, copy.error().message));
    m_file = std::move(*copy);
    const std::scoped_lock lock(m_mutex);
    m_path = m_file->fileName();
    m_deletions = {
        m_deletions.count + 1,
        Text::tr("The recording %1 was deleted at %2. It goes on in a new file, %3, which has all that it held.")
            .arg(oldPath, QTime::currentTime().toString(), QFileInfo(m_path).fileName())};
    return {};
}

Result<> Recorder::writePending()
{
    if (m_pending.empty())
        return {};
    while (!m_pending.empty()) {
        const qint64 count = m_file->write(reinterpret_cast<const char *>(m_pending.data()), qint64(m_pending.size()));
        if (count <= 0)
            return fail(Text::tr("The recording cannot be written: %1").arg(m_file->errorString()));
        m_pending.erase(m_pending.begin(), m_pending.begin() + count);
        const std::scoped_lock lock(m_mutex);
        m_sizeBytes += count;
    }
    if (!system_files::syncContent(*m_file))
        return fail(Text::tr("The recording cannot be written: %1").arg(qt_error_string()));
    return {};
}

void Recorder::setPath(const QString &path)
{
    const std::scoped_lock lock(m_mutex);
    m_path = path;
}

QString Recorder::path() const
{
    const std::scoped_lock lock(m_mutex);
    return m_path;
}

Recorder::Deletions Recorder::deletions() const
{
    const std::scoped_lock lock(m_mutex);
    return m_deletions;
}

QString Recorder::writeError() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure.isEmpty() && currentTime() - m_lastRoundEnd > slowDiskLag)
        return Text::tr("The disk is slow, and the recording is falling behind");
    return m_failure;
}

std::uint64_t Recorder::sizeBytes() const
{
    const std::scoped_lock lock(m_mutex);
    return m_sizeBytes;
}

} // namespace binnacle::recording
