#pragma once

#include "core/base/background_job.h"
#include "core/station/station.h"
#include "widgets/common/panel.h"

#include <QElapsedTimer>

namespace binnacle {

/// This is the base of panels that work something out, in the background, from the samples between the cursors, or else
/// from all.
class AnalysisPanel : public Panel {
    Q_OBJECT

protected:
    using Inputs = std::vector<std::shared_ptr<const Series>>;

    explicit AnalysisPanel(Station &station);

    [[nodiscard]] Station &station() const { return m_station; }
    [[nodiscard]] BackgroundJob &job() { return m_job; }
    /// The range is on the session's clock.
    [[nodiscard]] TimeRange range() const;
    /// Says which samples are used.
    [[nodiscard]] QString rangeText() const;

    /// Returns the series for a job to read, if they, the subject or the range have changed since the last time. Those
    /// that still grow are copied, and only about once a second.
    std::optional<Inputs> takeChanged(const QString &subject, const Inputs &inputs);
    /// Drops the running job's result, and makes the next `takeChanged()` answer.
    void forgetInputs();

private:
    struct Taken {
        QString subject;
        Inputs inputs;
        TimeRange range;
        Duration offset;
        std::vector<std::pair<std::uint64_t, std::size_t>> revisionsAndCounts;
    };

    Station &m_station;
    std::optional<Taken> m_taken;
    QElapsedTimer m_sinceTaken;
    QTimer m_retryTimer;
    BackgroundJob m_job;
};

} // namespace binnacle
