#include "widgets/panels/recordings/export_dialog.h"

#include "core/base/text.h"
#include "core/log/source/log_survey.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateTime>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace binnacle {

ExportDialog::ExportDialog(Station &station, QWidget *parent)
    : QDialog(parent)
    , m_source(new QComboBox)
    , m_format(new QComboBox)
    , m_secondsBox(new QCheckBox(tr("Add a column of seconds from the start")))
    , m_from(new QLineEdit)
    , m_to(new QLineEdit)
    , m_topics(new QListWidget)
    , m_progress(new QProgressBar)
    , m_message(new Banner)
    , m_exportButton(makeButton(tr("Export…"), tr("Choose where to write, and begin")))
    , m_closeButton(makeButton(tr("Close"), tr("Close this, or cancel an export that is running")))
{
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    const FrameFormat *frames = station.fleet().families().frameFormat();
    m_format->addItems({tr("CSV: a table for each topic"), tr("JSON lines: one record a line"),
                        frames ? frames->title : tr("Frames"), tr("MCAP: decoded, for Foxglove and PlotJuggler"),
                        tr("JPEG: a file for each video frame")});
    m_from->setPlaceholderText(tr("the start"));
    m_to->setPlaceholderText(tr("the end"));
    for (const Replay *source : station.timeline().sources()) {
        const bool isRecording = source == station.timeline().recording();
        m_sources.push_back({source->log(), isRecording ? station.recording().path() : source->log()->file().path(),
                             station.timeline().span().from + station.timeline().delayOf(source->sourceName())});
        m_source->addItem(isRecording ? tr("The recording") : printable(source->sourceName()));
        if (source->sourceName() == station.focusedSource())
            m_source->setCurrentIndex(m_source->count() - 1);
    }
    if (const std::optional<TimeRange> loop = station.player().loop()) {
        showLoop(*loop);
        connect(m_source, &QComboBox::currentIndexChanged, this, [this, loop] { showLoop(*loop); });
    }
    layOut();
    setRunning(false);
    connect(m_exportButton, &QPushButton::clicked, this, &ExportDialog::askForPath);
    connect(m_closeButton, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportDialog::listTopics);
    connect(&m_exportJob, &BackgroundJob::progressChanged, m_progress, &QProgressBar::setValue);
    listTopics();
}

const ExportDialog::Source &ExportDialog::source() const
{
    return m_sources[m_source->currentIndex()];
}

void ExportDialog::showLoop(TimeRange loop)
{
    for (const auto &[edit, time] : {std::pair(m_from, loop.from), {m_to, loop.to}}) {
        if (!edit->isModified())
            edit->setText(formatClock(std::max<Duration>(time - source().start, 0s), true));
    }
}

void ExportDialog::listTopics()
{
    m_topics->clear();
    m_surveyJob.start([log = source().log](const JobControl &control) { return LogSurvey::of(log, control.stop); },
                      [this](const LogSurvey &survey) { showTopics(survey); });
}

void ExportDialog::layOut()
{
    auto *form = new QFormLayout(this);
    const QString timeHelp = tr("From the log's start, as 1:30 or 90.5. A loop on the timeline fills these in.");
    addDescribedRow(form, tr("Source"), m_source, tr("The log or recording to export"));
    form->setRowVisible(m_source, m_sources.size() > 1);
    addDescribedRow(form, tr("Format"), m_format, tr("What to write"));
    describe(m_secondsBox, m_secondsBox->text(), tr("Only CSV can have it"));
    form->addRow(QString(), m_secondsBox);
    connect(m_format, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_secondsBox->setEnabled(ExportFormat(index) == ExportFormat::Csv); });
    addDescribedRow(form, tr("From"), m_from, timeHelp);
    addDescribedRow(form, tr("To"), m_to, timeHelp);
    addDescribedRow(form, tr("Topics"), m_topics, tr("With none ticked, all are exported."));
    form->addRow(QString(), makeCaption(tr("With none ticked, all are exported.")));
    m_progress->setAccessibleName(tr("Progress"));
    form->addRow(m_progress);
    form->addRow(m_message);
    auto *buttons = makeRow({stretchItem, m_closeButton, m_exportButton});
    form->addRow(buttons);
    m_exportButton->setDefault(true);
    resize(500, 460);
}

void ExportDialog::showTopics(const LogSurvey &survey)
{
    for (const auto &[topic, count] : survey.countsByTopic) {
        auto *item = new QListWidgetItem(
            u"%1  (%2)"_s.arg(printable(toQString(topic)), locale().toString(quint64(count))), m_topics);
        item->setData(Qt::UserRole, toQString(topic));
        item->setCheckState(Qt::Unchecked);
    }
}

Result<ExportRequest> ExportDialog::request() const
{
    ExportRequest request{.format = ExportFormat(m_format->currentIndex()), .addsSeconds = m_secondsBox->isChecked()};
    for (int row = 0; row < m_topics->count(); ++row) {
        if (m_topics->item(row)->checkState() == Qt::Checked)
            request.topics.insert(m_topics->item(row)->data(Qt::UserRole).toString().toStdString());
    }
    const auto read = [](const QLineEdit *field, auto &into) {
        return field->text().trimmed().isEmpty()
            ? Result<>()
            : parseClock(field->text()).map([&into](Duration time) { into = time; });
    };
    return read(m_from, request.from).and_then([&] { return read(m_to, request.to); }).map([&request] {
        return request;
    });
}

void ExportDialog::askForPath()
{
    Result<ExportRequest> wanted = request();
    m_message->setMessage(wanted ? QString() : wanted.error().message, theme::Role::Fault);
    if (!wanted)
        return;
    const QFileInfo log(source().path);
    const QString format = exportFormatNames(source().log->families())[int(wanted->format)];
    const QString stem = log.fileName().startsWith(u'.') ? QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss")
                                                         : log.completeBaseName();
    wanted->path = stem;
    const bool makesFolder = wanted->makesFolder();
    const QString name = makesFolder ? stem + u'-' + format : u"%1-export.%2"_s.arg(stem, format);
    askSaveFile(this, makesFolder ? tr("Name the folder to make") : tr("Export"), name, {},
                [this, wanted](const QString &path) {
                    ExportRequest placed = *wanted;
                    placed.path = path;
                    start(placed);
                });
}

void ExportDialog::start(const ExportRequest &request)
{
    if (std::ranges::any_of(
            m_sources, [&request](const Source &each) { return QFileInfo(each.path) == QFileInfo(request.path); })) {
        m_message->setMessage(tr("%1 is the log that is being read. Choose another name.").arg(request.path),
                              theme::Role::Fault);
        return;
    }
    setRunning(true);
    m_exportJob.start(
        [log = source().log, request](const JobControl &control) { return exportLog(log, request, control); },
        [this, path = request.path](const Result<ExportReport> &outcome) { finish(outcome, path); });
}

void ExportDialog::finish(const Result<ExportReport> &outcome, const QString &path)
{
    setRunning(false);
    if (!outcome) {
        m_message->setMessage(outcome.error().message, theme::Role::Fault);
        return;
    }
    const QString done = tr("Wrote %1 items to %2", nullptr, pluralCount(outcome->count))
                             .arg(locale().toString(quint64(outcome->count)), path);
    m_message->setMessage((QStringList{done} + outcome->notes).join(u'\n'),
                          outcome->notes.isEmpty() ? theme::Role::Good : theme::Role::Warning);
}

void ExportDialog::setRunning(bool isRunning)
{
    m_progress->setValue(0);
    m_progress->setVisible(isRunning);
    m_exportButton->setEnabled(!isRunning);
    m_closeButton->setText(isRunning ? tr("Cancel") : tr("Close"));
}

void ExportDialog::reject()
{
    if (m_exportJob.isRunning())
        m_exportJob.cancel();
    else
        QDialog::reject();
}

} // namespace binnacle
