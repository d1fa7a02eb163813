#include "core/station/live_recording.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/log/recording/recorder_watcher.h"
#include "core/station/recording_file.h"

#include <QDir>
#include <QStandardPaths>

namespace binnacle {

QString LiveRecording::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/binnacle/recordings"_s;
}

LiveRecording::LiveRecording(FamilyList families, SeriesRepository &repository)
    : m_families(std::move(families))
    , m_repository(repository)
    , m_folder(QDir::tempPath())
{
    m_diskThread.setMaxThreadCount(1);
}

LiveRecording::~LiveRecording()
{
    closeFile();
    m_diskThread.waitForDone();
}

void LiveRecording::setFolder(const QString &path)
{
    m_folder = path;
    emit changed();
}

void LiveRecording::add(LiveSession *device, Purpose purpose)
{
    std::erase(m_devices, nullptr);
    if (!isActive()) {
        m_isDemo = purpose == Purpose::Demo;
        begin(m_isAutomatic && !m_isDemo);
    } else if (m_backlog->deviceCount() >= recording::deviceLimit - m_devices.size() - 1) {
        begin(m_isKept);
    }
    // Another simulator that joins the demo, such as a new match, is still the demo. A real robot gets a file of its
    // own.
    if (!device->isSimulated() && std::exchange(m_isDemo, false) && m_isAutomatic && !m_isKept)
        begin(true);
    if (m_isAutomatic && !m_isDemo && purpose == Purpose::Work)
        setKept(true);
    m_devices.emplace_back(device);
    device->recordTo(m_backlog->journalFor(device->settings()));
    connect(device, &LiveSession::seriesStarted, this,
            [this, device](const SeriesKey &key, const std::shared_ptr<Series> &series) {
                loadHistory(device, key, series);
            });
}

void LiveRecording::end()
{
    m_devices.clear();
    closeFile();
    emit changed();
}

void LiveRecording::setKept(bool isKept)
{
    if (!isActive() || isKept == m_isKept)
        return;
    if (!isKept || (!m_watcher && !m_error.isEmpty())) {
        begin(isKept);
        return;
    }
    m_isKept = true;
    onDisk(&RecordingFile::keep);
    emit changed();
}

void LiveRecording::addBookmark(Timestamp time, const QString &text)
{
    if (isActive())
        m_backlog->addBookmark(time, text);
}

void LiveRecording::begin(bool isKept)
{
    closeFile();
    m_isKept = isKept;
    m_backlog = std::make_shared<recording::Backlog>();
    m_file = std::make_shared<RecordingFile>(m_folder, m_backlog);
    for (LiveSession *device : m_devices) {
        if (device)
            device->recordTo(m_backlog->journalFor(device->settings()));
    }
    openReplay([isKept](RecordingFile &file) { return file.open(isKept); });
    emit changed();
}

void LiveRecording::openReplay(const std::function<Result<>(RecordingFile &)> &prepare)
{
    const LogOptions options{.isGrowing = true, .firstState = [backlog = m_backlog](std::size_t device) {
                                 return backlog->firstState(device);
                             }};
    onDisk([this, prepare, options, current = m_file](RecordingFile &file) {
        return prepare(file)
            .and_then([&] { return Log::open(file.path(), m_families, options); })
            .map([&](const std::shared_ptr<Log> &log) {
                QMetaObject::invokeMethod(this, [this, current, log] {
                    if (current == m_file)
                        follow(log);
                });
            });
    });
}

void LiveRecording::closeFile()
{
    if (!isActive())
        return;
    m_diskThread.start([this, file = std::exchange(m_file, nullptr)] {
        QMetaObject::invokeMethod(this, [this, closed = file->close()] {
            if (!closed)
                emit errorOccurred(closed.error().message);
            emit fileClosed();
        });
    });
    m_backlog.reset();
    m_watcher.reset();
    m_replay.reset();
    m_path.clear();
    m_error.clear();
    m_isKept = false;
}

void LiveRecording::onDisk(const std::function<Result<>(RecordingFile &)> &work)
{
    m_diskThread.start([this, work, file = m_file] {
        const Result<> outcome = work(*file);
        QMetaObject::invokeMethod(this, [this, file, outcome, path = file->path(), recorder = file->recorder()] {
            if (file != m_file)
                return;
            if (recorder && !m_watcher)
                watch(recorder);
            m_path = recorder ? path : QString();
            if (!outcome) {
                m_isKept = false;
                setError(tr("Nothing is being recorded. %1").arg(outcome.error().message));
            }
            emit changed();
        });
    });
}

void LiveRecording::follow(const std::shared_ptr<Log> &log)
{
    m_replay = std::make_shared<Replay>(log, m_repository);
    connect(m_replay.get(), &Replay::sessionsChanged, this, &LiveRecording::linkSessions);
    emit changed();
}

void LiveRecording::linkSessions()
{
    if (!m_replay)
        return;
    std::map<QString, ReplaySession *> newestByName;
    for (ReplaySession *recorded : m_replay->allSessions())
        newestByName[recorded->name()] = recorded;
    for (LiveSession *device : m_devices) {
        ReplaySession *recorded = device ? newestByName[device->name()] : nullptr;
        if (!recorded || device->history() == recorded->history()
            || device->status().link == LiveStatus::LinkState::Closed)
            continue;
        recorded->shareSeriesWith(device);
        device->setHistory(recorded->history().first, recorded->index());
        device->setStartTime(recorded->startTime());
        for (const auto &[key, series] : device->heldSeries())
            loadHistory(device, key, series);
    }
}

void LiveRecording::loadHistory(LiveSession *device, const SeriesKey &key, const std::shared_ptr<Series> &series)
{
    if (const auto [log, index] = device->history(); m_replay && log == m_replay->log())
        m_replay->loadHistory({index, key}, series);
}

void LiveRecording::watch(const std::shared_ptr<const recording::Recorder> &recorder)
{
    using recording::RecorderWatcher;
    m_watcher = std::make_unique<RecorderWatcher>(recorder);
    connect(m_watcher.get(), &RecorderWatcher::writeErrorChanged, this, &LiveRecording::setError);
    connect(m_watcher.get(), &RecorderWatcher::fileRestored, this, [this](const QString &notice) {
        emit errorOccurred(notice);
        openReplay([](RecordingFile & /*file*/) { return Result<>(); });
    });
    // The connection is queued, because beginning afresh destroys the watcher.
    const auto limitSize = [this, file = m_file.get()](std::uint64_t sizeBytes) {
        if (file == m_file.get() && !m_isKept && sizeBytes > m_unkeptLimitBytes)
            begin(false);
    };
    connect(m_watcher.get(), &RecorderWatcher::sizeChecked, this, limitSize, Qt::QueuedConnection);
}

void LiveRecording::setError(const QString &text)
{
    if (text == std::exchange(m_error, text))
        return;
    if (!text.isEmpty()) {
        qCInfo(lcLog) << "cannot record:" << text;
        emit errorOccurred(text);
    }
    emit changed();
}

} // namespace binnacle
