#include "widgets/panels/analysis_panel.h"

#include "core/base/text.h"

namespace binnacle {

AnalysisPanel::AnalysisPanel(Station &station)
    : m_station(station)
{
    setRefreshInterval(200ms);
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(100ms);
    connect(&m_retryTimer, &QTimer::timeout, this, &Panel::refreshIfVisible);
    connect(&station.timeline(), &Timeline::delaysChanged, this, &Panel::refreshIfVisible);
    connect(&station.timeline(), &Timeline::selectionChanged, this, &Panel::refreshIfVisible);
}

TimeRange AnalysisPanel::range() const
{
    const std::optional<TimeRange> cursors = m_station.timeline().selection();
    return cursors ? cursors->shifted(-session()->timeOffset()) : TimeRange{Timestamp::min() + 1us, Timestamp::max()};
}

QString AnalysisPanel::rangeText() const
{
    const Timeline &timeline = m_station.timeline();
    if (!timeline.selection())
        return tr("The range is the whole timeline. Measure in Plots to choose another.");
    return tr("The range is %1 to %2.")
        .arg(formatClock(timeline.selection()->from - timeline.span().from),
             formatClock(timeline.selection()->to - timeline.span().from));
}

std::optional<AnalysisPanel::Inputs> AnalysisPanel::takeChanged(const QString &subject, const Inputs &inputs)
{
    Taken now{subject, inputs, range(), session()->timeOffset()};
    for (const std::shared_ptr<const Series> &series : inputs)
        now.revisionsAndCounts.emplace_back(series->revision(), series->countUpTo(now.range.to));
    const bool canGrow = session()->sourceName().isEmpty();
    const bool isSame = m_taken && m_taken->subject == subject && m_taken->inputs == inputs
        && m_taken->range == now.range && m_taken->offset == now.offset;
    if (isSame && m_taken->revisionsAndCounts == now.revisionsAndCounts)
        return std::nullopt;
    if (m_job.isRunning() || (isSame && canGrow && !m_sinceTaken.hasExpired(1000))) {
        m_retryTimer.start();
        return std::nullopt;
    }
    m_taken = now;
    m_sinceTaken.start();
    for (std::shared_ptr<const Series> &series : now.inputs)
        series = canGrow ? std::make_shared<Series>(*series) : series;
    return now.inputs;
}

void AnalysisPanel::forgetInputs()
{
    if (std::exchange(m_taken, std::nullopt))
        m_job.start([](const JobControl & /*control*/) { return true; }, [](bool /*unused*/) {});
}

} // namespace binnacle
