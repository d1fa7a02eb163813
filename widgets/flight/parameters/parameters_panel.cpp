#include "widgets/flight/parameters/parameters_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace binnacle {

ParametersPanel::ParametersPanel()
    : m_model(new ParameterModel(this))
    , m_table(new TreeView(tr("Parameters"), m_model, {}))
    , m_shownChooser(new QComboBox)
    , m_summary(makeHint())
    , m_progress(new QProgressBar)
{
    setRefreshInterval(400ms);
    m_table->setColumnWidths({0, 12, 11, 12, 3});
    const auto seekToChange = [this](const QModelIndex &index) {
        if (const QVariant time = index.data(PayloadRole); time.isValid())
            emit seekRequested(time.value<Timestamp>());
    };
    connect(m_table, &TreeView::clicked, this, seekToChange);
    connect(m_table, &TreeView::activated, this, seekToChange);
    m_shownChooser->addItems({tr("All"), tr("Not default"), tr("Changed"), tr("Different")});
    describe(m_shownChooser, tr("Show"),
             tr("Show all, or only those that are not at their default, that changed during the log, or that differ "
                "from the other file's"));
    connect(m_shownChooser, &QComboBox::currentIndexChanged, this, &Panel::refreshNow);
    describe(m_progress, tr("Parameters received"), tr("How many of the vehicle's parameters have come"));
    m_progress->setFormat(u"%v / %m"_s);
    m_progress->hide();

    auto *filterRow =
        makeRow({chooser(), {m_table->makeFilterField(tr("Find a parameter")), 1}, m_shownChooser, makeButtonRow()});
    setLayout(
        makeColumn({filterRow, {m_table, 1}, m_progress, m_summary}, {.margins = QMargins(6, 0, 6, 4), .spacing = 4}));
}

QLayout *ParametersPanel::makeButtonRow()
{
    m_readButton = requireCommand(u"params"_s, makeButton(tr("Read"), tr("Ask the vehicle for all its parameters")),
                                  [this] { return vehicle() ? QString() : tr("No vehicle has been heard yet."); });
    connect(m_readButton, &QPushButton::clicked, this,
            [this] { submit(Command::of(u"params"_s, vehicle()->tags[0].value)); });

    m_compareButton = makeButton(tr("Compare…"), tr("Compare with another log, or with a parameter file"));
    connect(m_compareButton, &QPushButton::clicked, this, [this] {
        if (m_other) {
            stopComparing();
            refreshNow();
            return;
        }
        askOpenFile(this, tr("Compare the parameters with"), tr("All files (*)"),
                    [this](const QString &path) { compareWith(path); });
    });

    m_saveButton = makeButton(
        tr("Save"), tr("Save all the parameters, whatever is shown, as a file that a ground station can load"));
    QMenu *menu = attachMenu(m_saveButton);
    const auto addFormat = [&](const QString &label, const QString &suffix, ParameterFileFormat format) {
        menu->addAction(label, this, [this, suffix, format] {
            askSaveFile(this, tr("Save the parameters"), u"vehicle."_s + suffix, u"*."_s + suffix,
                        [this, format](const QString &path) { save(path, format); });
        });
    };
    addFormat(tr("For Mission Planner (.param)…"), u"param"_s, ParameterFileFormat::MissionPlanner);
    addFormat(tr("For QGroundControl (.params)…"), u"params"_s, ParameterFileFormat::QGroundControl);

    return makeRow({m_readButton, m_compareButton, m_saveButton});
}

void ParametersPanel::compareWith(const QString &path)
{
    const std::shared_ptr<const Log> log = session() ? session()->history().first : nullptr;
    m_compareJob.start(
        [path, families = log ? log->families() : FamilyList({})](const JobControl &control) {
            return ParameterSource::read(path, families, {}, {}, control.stop);
        },
        [this, path](const Result<ParameterSource> &other) {
            reportFailure(other.map([&](const ParameterSource &read) {
                m_other = read.parameters;
                m_otherName = printable(QFileInfo(path).fileName());
                m_shownChooser->setCurrentIndex(int(ParameterModel::Shown::Different));
                refreshNow();
            }));
        });
}

void ParametersPanel::stopComparing()
{
    m_other.reset();
    const QSignalBlocker quiet(m_shownChooser);
    if (m_shownChooser->currentIndex() == int(ParameterModel::Shown::Different))
        m_shownChooser->setCurrentIndex(int(ParameterModel::Shown::All));
}

void ParametersPanel::save(const QString &path, ParameterFileFormat format)
{
    if (!session())
        return;
    saveInBackground(path, [source = shownSource(), format](const JobControl & /*control*/) -> Result<Bytes> {
        return toBytes(viewOf(source.fileText(format)));
    });
}

ParameterSource ParametersPanel::shownSource() const
{
    const Schema schema = session()->schema();
    const auto &last = dynamic_cast<const FlightTracker &>(schema.lastState());
    const std::vector<Origin> all = last.vehicleOrigins();
    return all.empty() ? ParameterSource() : ParameterSource::of(last, vehicle().value_or(all.front()));
}

QString ParametersPanel::summaryOf(const ParameterSource &source) const
{
    const qsizetype count = source.parameters.size();
    if (count == 0)
        return {};
    QStringList sentences{session()->isLive() ? tr("Parameters: %1.").arg(count)
                                              : tr("Parameters at the end of the log: %1.").arg(count)};
    if (m_model->rowCount() < count)
        sentences << tr("Shown: %1.").arg(m_model->rowCount());
    sentences << source.notes;
    if (m_other)
        sentences << tr("Differences from %1: %2.").arg(m_otherName, QString::number(m_model->differenceCount()));
    return sentences.join(u' ');
}

void ParametersPanel::refresh()
{
    using enum ParameterModel::Shown;
    refreshChooser();
    const ParameterSource source = shownSource();
    const ParameterSet &parameters = source.parameters;
    const auto shown = ParameterModel::Shown(m_shownChooser->currentIndex());
    m_model->show({parameters, m_other, shown, session()->startTime()});
    m_table->setColumnHidden(ParameterModel::DefaultColumn, !m_model->hasDefaults());
    m_table->setColumnHidden(ParameterModel::OtherColumn, !m_other);
    if (parameters.size() == 0)
        m_table->setEmptyText(session()->isLive() ? tr("Press Read to ask the vehicle for its parameters.")
                                                  : tr("This log holds no parameters."));
    else if (shown == NotDefault && !m_model->hasDefaults())
        m_table->setEmptyText(tr("The defaults are not known."));
    else
        m_table->setEmptyText(shown == Different && !m_other
                                  ? tr("Press Compare to choose another log or a parameter file.")
                                  : tr("There are none."));
    m_summary->setText(summaryOf(source));
    m_compareButton->setText(m_other ? tr("Stop comparing") : tr("Compare…"));
    m_readButton->setVisible(session()->isLive());
    m_saveButton->setEnabled(parameters.size() > 0);
    m_progress->setVisible(session()->isLive() && parameters.missingCount() > 0);
    m_progress->setMaximum(int(parameters.receivedIndexes.size()));
    m_progress->setValue(int(parameters.receivedIndexes.count(true)));
}

} // namespace binnacle
