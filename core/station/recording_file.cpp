#include "core/station/recording_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/system_files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QUuid>

namespace binnacle {
namespace {

std::unique_ptr<QLockFile> lockFor(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + u".lock"_s);
    // It is stale only when its owner is gone, however old it is.
    lock->setStaleLockTime(0);
    return lock;
}

QString datePartOf(const QString &path)
{
    static const QRegularExpression date(uR"(^\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\S*)"_s);
    return date.match(QFileInfo(path).completeBaseName()).captured();
}

} // namespace

QString recordingTitleOf(const QString &path)
{
    return QFileInfo(path).completeBaseName().mid(datePartOf(path).size()).trimmed();
}

Result<> setRecordingTitle(const QString &path, const QString &title)
{
    constexpr qsizetype titleLimit = 60;
    static const QRegularExpression unsafe(uR"([/\\:*?"<>|]|^[.-])"_s);
    if (title.size() > titleLimit)
        return misuse(Text::tr("A title may have %1 characters").arg(titleLimit));
    const QString name = (datePartOf(path) + u' ' + printable(title).simplified().replace(unsafe, u"_"_s)).trimmed();
    const QString newPath = name.isEmpty() ? path : QFileInfo(path).dir().filePath(name + u".mcap"_s);
    if (QFile file(path); newPath != path && !file.rename(newPath))
        return fail(Text::tr("Cannot write %1: %2").arg(newPath, file.errorString()));
    return {};
}

RecordingFile::RecordingFile(QString folder, std::shared_ptr<recording::Backlog> backlog)
    : m_folder(std::move(folder))
    , m_backlog(std::move(backlog))
    , m_startTime(QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss"))
{
}

QString RecordingFile::keptPath() const
{
    return freePath(u"%1/%2.mcap"_s.arg(m_folder, m_startTime));
}

void RecordingFile::removeAbandonedFiles() const
{
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({u".binnacle-unkept-*.mcap"_s}, QDir::Files | QDir::Hidden)) {
        if (lockFor(file.filePath())->tryLock())
            QFile::remove(file.filePath());
    }
}

Result<> RecordingFile::open(bool isKept)
{
    QDir().mkpath(m_folder);
    removeAbandonedFiles();
    const QString newPath = isKept
        ? keptPath()
        : u"%1/.binnacle-unkept-%2.mcap"_s.arg(m_folder, QUuid::createUuid().toString(QUuid::Id128));
    if (!isKept) {
        m_lock = lockFor(newPath);
        m_lock->tryLock();
    }
    return recording::Recorder::create(newPath, recording::Recorder::Existing::Refuse, m_backlog)
        .map([this](std::unique_ptr<recording::Recorder> created) { m_recorder = std::move(created); });
}

Result<> RecordingFile::keep()
{
    if (!m_recorder || !m_lock)
        return {};
    QFile file(path());
    const QString newPath = keptPath();
    if (!file.rename(newPath))
        return fail(Text::tr("Cannot write %1: %2").arg(newPath, file.errorString()));
    system_files::syncFolder(m_folder);
    m_recorder->setPath(newPath);
    m_lock.reset();
    return {};
}

Result<> RecordingFile::close()
{
    if (!m_recorder)
        return {};
    const std::shared_ptr<recording::Recorder> closing = std::exchange(m_recorder, nullptr);
    Result<> finished = closing->finish();
    if (!m_lock && m_backlog->deviceCount() > 0)
        return finished;
    QFile::remove(closing->path());
    m_lock.reset();
    return {};
}

} // namespace binnacle
