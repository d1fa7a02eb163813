#pragma once

#include "core/flight/reading/mode_history.h"
#include "core/flight/review/log_review.h"
#include "widgets/common/time_axis.h"

#include <QPointer>

namespace binnacle {

/// Paints what happened to one session behind its plots: its modes, arming, events and findings.
class PlotBackdrop {
public:
    enum Layer { Modes = 1, Armed = 2, Events = 4, Findings = 8 };
    Q_DECLARE_FLAGS(Layers, Layer)
    static constexpr Layers defaultLayers{Modes, Armed, Findings};

    void update(Session &session, Layers layers);

    /// The axis is on the timeline's clock, as is the time.
    void paint(QPainter &painter, const QRectF &area, const TimeAxis &axis) const;
    /// Puts into words what is painted within `reach` of this time.
    [[nodiscard]] QStringList describeAt(Timestamp time, Duration reach) const;

private:
    [[nodiscard]] std::vector<const Finding *> shownFindings() const;
    void paintFindings(QPainter &painter, const QRectF &area, const TimeAxis &axis) const;
    void paintEvents(QPainter &painter, const QRectF &area, const TimeAxis &axis) const;

    QPointer<Session> m_session;
    Layers m_layers;
    std::optional<ModeHistory> m_modes;
    std::shared_ptr<const LogReview> m_review;
    /// This points into `m_review`.
    const VehicleReview *m_vehicle = nullptr;
};

} // namespace binnacle
