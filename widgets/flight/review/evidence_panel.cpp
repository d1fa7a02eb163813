#include "widgets/flight/review/evidence_panel.h"

#include "core/flight/report/review_wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/plot.h"

#include <QLabel>
#include <QMouseEvent>
#include <QScrollArea>

namespace binnacle {

namespace {

QString evidenceAsRichText(const Finding &finding)
{
    const auto paragraph = [](const QString &label, const QString &text) {
        return u"<p style=\"margin: 0 0 4px 0\"><b>%1</b> %2</p>"_s.arg(label.toHtmlEscaped(), text.toHtmlEscaped());
    };
    QString html = paragraph(finding.title + u':', finding.summary);
    for (const Evidence &evidence : finding.evidence) {
        if (evidence.measured)
            html += paragraph(evidence.title + u':', evidence.measurementText());
    }
    if (!finding.messages.isEmpty())
        html += paragraph(EvidencePanel::tr("In the log:"), u"“%1”"_s.arg(finding.messages.join(u"”, “"_s)));
    if (finding.isConsequence)
        return html
            + paragraph({}, EvidencePanel::tr("This began with the impact or after it, so it is not the cause."));
    return html + paragraph(EvidencePanel::tr("What to do:"), finding.advice);
}

} // namespace

EvidencePanel::EvidencePanel()
    : m_text(new QLabel)
    , m_plotLayout(new QVBoxLayout)
{
    setRefreshInterval(70ms);
    m_text->setAccessibleName(tr("Evidence"));
    m_text->setTextFormat(Qt::RichText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setContentsMargins(9, 7, 9, 3);
    m_text->setAlignment(Qt::AlignTop);
    m_plotLayout->setSpacing(1);
    auto *content = new QWidget;
    content->setLayout(makeColumn({m_text, {m_plotLayout, 1}}, edgeToEdge));
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setWidget(content);
    setLayout(makeColumn({scroller}, {.margins = QMargins()}));
}

void EvidencePanel::onSessionChanged()
{
    m_shownReview = nullptr;
    showFinding(nullptr, nullptr);
}

void EvidencePanel::refresh()
{
    const SessionReview &review = SessionReview::of(*session());
    const VehicleReview *reviewed = review.vehicle(vehicleOfWholeLog());
    const Finding *finding = reviewed ? review.chosenFinding(*reviewed) : nullptr;
    if (m_shown != std::pair(reviewed, finding)) {
        m_shownReview = review.review();
        showFinding(reviewed, finding);
    }
    PlotGutters gutters;
    for (Plot *plot : m_plots) {
        plot->draw({m_range.from, m_range.to, m_shownReview->span.from, session()->now()});
        gutters = gutters.atLeast(plot->neededGutters());
    }
    for (Plot *plot : m_plots)
        plot->setLeastGutters(gutters);
}

void EvidencePanel::showFinding(const VehicleReview *vehicle, const Finding *finding)
{
    m_shown = {vehicle, finding};
    qDeleteAll(std::exchange(m_plots, {}));
    m_text->setText(finding       ? evidenceAsRichText(*finding)
                        : vehicle ? tr("There is no finding. This is the log at a glance.")
                                  : tr("The evidence for a finding appears here."));
    if (!vehicle)
        return;
    const FlightData &flight = vehicle->data;
    m_range = finding ? evidenceRangeOf(*finding, flight) : flight.span;
    for (const Evidence &evidence : finding ? std::span(finding->evidence) : std::span<const Evidence>())
        addPlot(evidence, finding->range);
    using enum Quantity;
    for (const Quantity quantity : finding
             ? std::vector<Quantity>()
             : std::vector{flight.height(), BatteryVoltage, flight.firstOf({VibrationZ, VibrationMetric})})
        addPlot(Evidence::of(flight, {quantity}), std::nullopt);
}

void EvidencePanel::addPlot(const Evidence &evidence, const std::optional<TimeRange> &marked)
{
    std::vector<Trace> traces;
    traces.reserve(evidence.lines.size());
    for (const Evidence::Line &line : evidence.lines)
        traces.push_back({line.title, line.series, {evidence.unit}});
    if (traces.empty())
        return;
    auto *plot = new Plot;
    describe(plot, evidence.title, tr("Click to go to that moment"));
    plot->setMarkedRange(marked);
    plot->setLimit(evidence.limit ? std::optional(evidence.limit->value) : std::nullopt);
    plot->setTraces(std::move(traces));
    plot->installEventFilter(this);
    m_plotLayout->addWidget(plot, 1);
    m_plots.push_back(plot);
}

bool EvidencePanel::eventFilter(QObject *watched, QEvent *event)
{
    const auto *plot = qobject_cast<Plot *>(watched);
    if (!plot || event->type() != QEvent::MouseButtonPress)
        return VehiclePanel::eventFilter(watched, event);
    // Seeking may delete the plot, so it waits until the event is over.
    const Timestamp time = plot->axis().timeAt(static_cast<QMouseEvent *>(event)->position().x());
    QTimer::singleShot(0, this, [this, time] { emit seekRequested(std::clamp(time, m_range.from, m_range.to)); });
    return true;
}

} // namespace binnacle
