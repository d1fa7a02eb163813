#include "widgets/panels/recordings/recordings_panel.h"

#include "core/base/text.h"
#include "core/log/recording/reader.h"
#include "core/station/recording_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QToolButton>
#include <QUrl>

#include <QPushButton>
#include <QShortcut>
#include <ranges>

namespace binnacle {
namespace {

std::optional<TreeRow> recordingRow(const QFileInfo &file)
{
    const Result<std::shared_ptr<LogFile>> opened = LogFile::open(file.filePath());
    if (!opened || !recording::isRecording(**opened))
        return std::nullopt;
    const auto outline = recording::Outline::of(**opened);
    const QDateTime start = outline.span ? QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(outline.span->from) / 1000)
                                         : file.lastModified();
    return TreeRow{.key = file.filePath(),
                   .cells = {start.toString(u"yyyy-MM-dd HH:mm"), printable(recordingTitleOf(file.filePath())),
                             formatClock(outline.span.value_or(TimeRange()).length()),
                             printable(outline.deviceNames.join(u", "_s)),
                             QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat)},
                   .toolTip = file.filePath() + u'\n' + RecordingsPanel::tr("Double-click to replay it."),
                   .payload = file.filePath(),
                   .numbers = {{2, toSeconds(outline.span.value_or(TimeRange()).length())}, {4, double(file.size())}}};
}

} // namespace

RecordingsPanel::RecordingsPanel(Station &station)
    : m_station(station)
    , m_list(new TreeWidget(tr("Recordings"), {tr("Date"), tr("Title"), tr("Length"), tr("Devices"), tr("Size")},
                            tr("No recordings yet. Connect a robot, or press Record in the demo.")))
    , m_folder(makeCaption())
{
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidths({15, 0, 8, 16, 8});
    m_list->rows().alignRight({2, 4});
    m_folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton *showFolder =
        makeIconButton(u"open"_s, tr("Show the folder"), tr("Show the folder in the file manager"));
    QPushButton *title = makeButton(tr("Give a title…"), tr("Put a title into the name of the chosen recording (F2)"));
    connect(title, &QPushButton::clicked, this, &RecordingsPanel::askForTitle);
    new QShortcut(Qt::Key_F2, this, this, &RecordingsPanel::askForTitle, Qt::WidgetWithChildrenShortcut);
    auto *foot = makeRow({showFolder, {m_folder, 1}, title}, {.margins = QMargins(6, 2, 6, 2), .spacing = 6});
    setLayout(makeColumn({m_list, foot}, edgeToEdge));

    connect(showFolder, &QToolButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_station.recording().folder())); });
    connect(m_list, &TreeWidget::activated, this, [this](const QModelIndex &index) {
        if (const QString path = index.data(PayloadRole).toString(); path != m_station.recording().path()) {
            m_station.openLog(path);
        } else {
            m_station.returnToLive();
            m_station.seek({});
        }
    });
    connect(&station.recording(), &LiveRecording::changed, this, &RecordingsPanel::refresh);
    connect(&station.recording(), &LiveRecording::fileClosed, this, &RecordingsPanel::refresh);
}

void RecordingsPanel::askForTitle()
{
    const QString path = m_list->currentIndex().data(PayloadRole).toString();
    if (path.isEmpty() || path == m_station.recording().path()) {
        emit noticeRaised(Event::Severity::Warning, tr("Choose a recording that has ended."));
        return;
    }
    const auto rename = [this, path](const QString &title) {
        reportFailure(setRecordingTitle(path, title).map([this] { refresh(); }));
    };
    askForText(this, tr("Give a title"), tr("Title"), rename, recordingTitleOf(path));
}

void RecordingsPanel::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    refresh();
}

void RecordingsPanel::refresh()
{
    if (!isVisible())
        return;
    const LiveRecording &recording = m_station.recording();
    m_folder->setText(printable(recording.folder()));
    m_folder->setToolTip(plainToolTip(recording.folder()));
    m_listingJob.start([folder = recording.folder(), known = m_knownRows](
                           const JobControl &control) { return readFolder(folder, known, control.stop); },
                       [this](RowsByVersion rows) { showRows(std::move(rows)); });
}

RecordingsPanel::RowsByVersion RecordingsPanel::readFolder(const QString &folder, const RowsByVersion &known,
                                                           const std::stop_token &stop)
{
    RowsByVersion rows;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.mcap"_s}, QDir::Files)) {
        if (stop.stop_requested())
            break;
        const QString version =
            u"%1 %2 "_s.arg(file.lastModified().toMSecsSinceEpoch(), 15).arg(file.size()) + file.filePath();
        if (const std::optional<TreeRow> row = known.contains(version) ? known.at(version) : recordingRow(file))
            rows[version] = *row;
    }
    return rows;
}

void RecordingsPanel::showRows(RowsByVersion rows)
{
    m_knownRows = std::move(rows);
    const QString runningPath = m_station.recording().path();
    std::vector<TreeRow> newestFirst;
    for (const auto &[version, known] : m_knownRows | std::views::reverse) {
        TreeRow &row = newestFirst.emplace_back(known);
        if (QDir::cleanPath(row.key) == QDir::cleanPath(runningPath)) {
            row.cells = {row.cells[0], tr("Being recorded"), {}, row.cells[3], {}};
            row.payload = runningPath;
            row.tone = Tone::Good;
        }
    }
    std::ranges::stable_sort(newestFirst, std::greater(), [](const TreeRow &row) { return row.cells[0]; });
    m_list->setRows(std::move(newestFirst));
}

} // namespace binnacle
