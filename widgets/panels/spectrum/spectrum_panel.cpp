#include "widgets/panels/spectrum/spectrum_panel.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/expression_edit.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/panels/spectrum/spectrum_chart.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace binnacle {

namespace {

QString spectrumTextOf(const Spectrum &spectrum, const QString &unit)
{
    QStringList peaks;
    for (const Spectrum::Peak &peak : spectrum.peaks())
        peaks << SpectrumPanel::tr("%1 at %2")
                     .arg(formatDigits(peak.amplitude, 3, unit),
                          formatValue(peak.frequencyHz, peak.frequencyHz < 10 ? 2 : 1, u"Hz"_s));
    return (peaks.isEmpty() ? SpectrumPanel::tr("No peak stands out.")
                            : SpectrumPanel::tr("Peaks: %1.").arg(peaks.join(u"; "_s)))
        + u' '
        + SpectrumPanel::tr("Sampled at %1, in windows of %2 samples.")
              .arg(formatDigits(spectrum.rateHz, 4, u"Hz"_s))
              .arg(spectrum.windowSize);
}

SampleRuns batchesWithin(const BatchSamples::Channel &channel, const TimeRange &range)
{
    SampleRuns found;
    for (const SampleRun &run : channel.runs) {
        const auto placeOf = [&run](Timestamp time) {
            const Timestamp end = run.start + fromSeconds(double(run.values.size()) / run.rateHz);
            return std::min(std::lround(toSeconds(std::clamp(time, run.start, end) - run.start) * run.rateHz),
                            std::ssize(run.values));
        };
        if (placeOf(range.from) < placeOf(range.to))
            found.runs.push_back({std::max(run.start, range.from),
                                  run.rateHz,
                                  {run.values.begin() + placeOf(range.from), run.values.begin() + placeOf(range.to)}});
    }
    return found;
}

} // namespace

SpectrumPanel::SpectrumPanel(Station &station)
    : AnalysisPanel(station)
    , m_edit(new ExpressionEdit)
    , m_viewBox(new QComboBox)
    , m_warning(new Banner)
    , m_chart(new SpectrumChart)
    , m_result(makeHint())
{
    QToolButton *signalButton =
        makeIconButton(u"chart"_s, tr("Standard signals"), tr("Choose an accelerometer or a gyro"));
    m_signalMenu = attachMenu(signalButton);
    connect(m_signalMenu, &QMenu::aboutToShow, this, &SpectrumPanel::listSignals);
    describe(m_edit, tr("Signal"), tr("A field or an expression"));
    m_edit->setPlaceholderText(tr("A field or an expression"));
    connect(m_edit, &ExpressionEdit::committed, this, [this] {
        if (m_edit->isModified())
            choose(m_edit->text());
    });
    describe(m_viewBox, tr("View"), tr("The average over the range, or how the frequencies change with time"));
    m_viewBox->addItems({tr("Average"), tr("Spectrogram")});
    connect(m_viewBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_chart->setShowsSpectrogram(index == 1); });
    m_result->setAccessibleName(tr("Peaks"));
    m_result->setContentsMargins(8, 0, 8, 3);
    auto *row = makeRow({signalButton, {m_edit, 1}, m_viewBox}, {.margins = QMargins(4, 0, 6, 0)});
    setLayout(makeColumn({row, {m_chart, 1}, m_warning, m_result}, {.margins = QMargins(), .spacing = 3}));
}

void SpectrumPanel::listSignals()
{
    m_signalMenu->clear();
    for (const auto &[name, channel] : m_batches ? m_batches->channels() : std::map<QString, BatchSamples::Channel>())
        m_signalMenu->addAction(name, this, [this, text = name] { choose(text); });
    m_signalMenu->addSeparator();
    for (const QString &name :
         u"acceleration_x acceleration_y acceleration_z roll_rate pitch_rate yaw_rate"_s.split(u' ')) {
        const DerivedTopic *quantities = session() ? &session()->family().info().derivedTopic : nullptr;
        if (const DerivedField *field = quantities ? quantities->find(quantities->name, name.toStdString()) : nullptr)
            m_signalMenu->addAction(field->titleText(), this,
                                    [this, text = toQString(quantities->name) + u'.' + name] { choose(text); });
    }
    if (m_signalMenu->isEmpty())
        m_signalMenu->addAction(tr("There are none for this device"))->setEnabled(false);
}

void SpectrumPanel::choose(const QString &text)
{
    m_text = text;
    // The name of a batch is no expression, so it stands where the field would mark it as a mistake.
    const bool isBatch = m_batches && m_batches->channels().contains(text);
    m_edit->setPlaceholderText(isBatch ? text : tr("A field or an expression"));
    if (const QString typed = isBatch ? QString() : text; m_edit->text() != typed)
        m_edit->setText(typed);
    refreshNow();
}

QJsonObject SpectrumPanel::saveState() const
{
    return {{u"signal"_s, m_edit->text().isEmpty() ? QString() : m_text},
            {u"spectrogram"_s, m_viewBox->currentIndex() == 1}};
}

void SpectrumPanel::restoreState(const QJsonObject &state)
{
    m_viewBox->setCurrentIndex(state[u"spectrogram"].toBool() ? 1 : 0);
    choose(state[u"signal"].toString());
}

void SpectrumPanel::onSessionChanged()
{
    m_edit->setSession(session());
    m_batches = nullptr;
    m_hasAskedForBatches = false;
    m_text = m_edit->text();
    m_edit->setPlaceholderText(tr("A field or an expression"));
    showNothing({});
}

void SpectrumPanel::readBatches()
{
    const auto isBatchTopic = [](const Record &record) { return BatchSamples::topics().contains(record.topic); };
    if (m_hasAskedForBatches || session()->sourceName().isEmpty()
        || std::ranges::none_of(session()->schema().topics(), isBatchTopic))
        return;
    m_hasAskedForBatches = true;
    m_batchJob.start(
        [log = session()->history().first](const JobControl &control) { return BatchSamples::read(log, control.stop); },
        [this, asker = QPointer(session())](BatchSamples batches) {
            if (!asker || asker != session())
                return;
            m_batches = std::make_shared<const BatchSamples>(std::move(batches));
            choose(m_text.isEmpty() && !m_batches->channels().empty() ? m_batches->channels().begin()->first : m_text);
        });
}

void SpectrumPanel::showNothing(const QString &reason)
{
    forgetInputs();
    m_chart->showSpectrum({}, {}, {});
    m_warning->setMessage({});
    m_result->setText(reason);
}

void SpectrumPanel::refresh()
{
    readBatches();
    if (m_text.isEmpty()) {
        showNothing(tr("Name a field, or choose a sensor with the button at the left."));
    } else if (m_batches && m_batches->channels().contains(m_text)) {
        const BatchSamples::Channel &channel = m_batches->channels().at(m_text);
        if (takeChanged(m_text, {}))
            analyse([owner = m_batches, &channel, range = range()] { return batchesWithin(channel, range); },
                    channel.unit);
    } else {
        const BoundField bound = BoundField::ofText(*session(), m_text);
        m_held = bound.series;
        if (const QString absence = bound.absence(); !absence.isEmpty())
            showNothing(m_text + u": "_s + absence);
        else if (const std::optional<Inputs> inputs = takeChanged({}, {m_held}))
            analyse([inputs, scale = bound.unit.scale,
                     range = range()] { return SampleRuns::of(*inputs->front(), scale, range.from, range.to); },
                    bound.unit.unit);
    }
}

void SpectrumPanel::analyse(const std::function<SampleRuns()> &samples, const QString &unit)
{
    QString rangeNote = rangeText();
    if (m_batches && m_batches->channels().contains(m_text) && m_batches->hasOverflowed())
        rangeNote = tr("Only the log's first %1 batch samples were read.").arg(BatchSamples::sampleLimit);
    const Timeline &timeline = station().timeline();
    const Timestamp origin =
        timeline.hasData() ? timeline.span().from - session()->timeOffset() : session()->startTime();
    job().start([samples](const JobControl & /*control*/) { return Spectrum::of(samples()); },
                [this, unit, rangeNote, origin](Result<Spectrum> spectrum) {
                    m_result->setText(spectrum ? spectrumTextOf(*spectrum, unit) + u' ' + rangeNote
                                               : spectrum.error().message);
                    m_warning->setMessage(spectrum ? spectrum->warning() : QString());
                    m_chart->showSpectrum(std::move(spectrum).value_or(Spectrum()), unit, origin);
                });
}

} // namespace binnacle
