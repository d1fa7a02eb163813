#pragma once

#include "core/flight/review/session_review.h"
#include "widgets/flight/vehicle_panel.h"

class QLabel;
class QVBoxLayout;

namespace binnacle {

class Plot;

/// Shows what the chosen finding rests on and what to do about it. Without a finding, it plots the flight's basics.
class EvidencePanel final : public VehiclePanel {
    Q_OBJECT

public:
    EvidencePanel();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void onSessionChanged() override;
    void refresh() override;
    void showFinding(const VehicleReview *vehicle, const Finding *finding);
    void addPlot(const Evidence &evidence, const std::optional<TimeRange> &marked);

    /// This keeps what is shown alive, so that a new review cannot be mistaken for it.
    std::shared_ptr<const LogReview> m_shownReview;
    std::pair<const VehicleReview *, const Finding *> m_shown;
    TimeRange m_range;
    QLabel *m_text;
    QVBoxLayout *m_plotLayout;
    std::vector<Plot *> m_plots;
};

} // namespace binnacle
