#include "widgets/flight/status/status_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/gauge.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/common/plot.h"
#include "widgets/flight/status/sensor_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace binnacle {

namespace {

using theme::Role;

QString maskText(const SensorMasks &masks)
{
    const auto listOf = [&masks](int firstBit) {
        const auto hexOf = [firstBit](std::uint64_t mask) {
            return QString::number(mask >> firstBit & 0xFFFF'FFFF, 16).toUpper().rightJustified(8, u'0');
        };
        return StatusPanel::tr("present %1, enabled %2, healthy %3")
            .arg(hexOf(masks.present), hexOf(masks.enabled), hexOf(masks.health));
    };
    const QString basic = StatusPanel::tr("Sensor masks in hex: %1").arg(listOf(0));
    const bool hasExtended = (masks.present | masks.enabled | masks.health) >> 32 != 0;
    return hasExtended ? basic + u'\n' + StatusPanel::tr("Extended masks: %1").arg(listOf(32)) : basic;
}

/// The autopilot's own counters mean what it likes, so they are named only once they have counted something.
QString errorText(const VehicleStatus &status)
{
    QStringList parts;
    if (status.frames && status.frames->received > 0) {
        const auto [received, lost] = *status.frames;
        parts << StatusPanel::tr("Downlink loss: %1")
                     .arg(formatValue(100 * double(lost) / double(lost + received), 1, u"%"_s));
    }
    for (qsizetype i = 0; i < status.errorCounts.size(); ++i) {
        if (i == 0)
            parts << StatusPanel::tr("Link errors at the vehicle: %1").arg(status.errorCounts[i]);
        else if (status.errorCounts[i] != 0)
            parts << StatusPanel::tr("Autopilot counter %1: %2").arg(i).arg(status.errorCounts[i]);
    }
    return parts.join(u"  ·  "_s);
}

QLabel *makeFootnote(const QString &name, const QString &toolTip)
{
    QLabel *label = makeCaption();
    describe(label, name, toolTip);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

StatusPanel::StatusPanel()
    : m_state(new Gauge(tr("State"), tr("Whether the motors are armed")))
    , m_mode(new Gauge(tr("Mode"), tr("The flight mode")))
    , m_gps(new Gauge(tr("GPS"), tr("The kind of fix, and the satellites in view")))
    , m_altitude(new Gauge(tr("Altitude"), tr("Above home, or above the sea (MSL) where only that is sent")))
    , m_radio(new Gauge(tr("Radio signal"), tr("As the telemetry radio reports it, in its own unit")))
    , m_load(new Gauge(tr("Load"), tr("The share of its main loop that the autopilot uses")))
    , m_voltage(new Gauge(tr("Voltage"), tr("At the battery")))
    , m_current(new Gauge(tr("Current"), tr("Drawn from the battery")))
    , m_remaining(new Gauge(tr("Remaining"), tr("The charge that the autopilot thinks is left")))
    , m_dropRate(new Gauge(tr("Uplink loss"),
                           tr("The share of the packets sent to the vehicle that it dropped, on all its links")))
    , m_grid(new SensorGrid)
    , m_plot(new Plot(tr("Voltage and load are plotted here.")))
    , m_details(new QCheckBox(tr("Details")))
    , m_masks(makeFootnote(tr("Masks"), tr("The sensor bits of SYS_STATUS, as the vehicle sends them")))
    , m_errors(makeFootnote(tr("Error counters"),
                            tr("Downlink loss is the share of the vehicle's frames that did not arrive here. The "
                               "vehicle itself counts the errors.")))
    , m_lastText(
          makeFootnote(tr("Last status text"), tr("The vehicle's latest STATUSTEXT. The Events panel has them all.")))
{
    setRefreshInterval(100ms);
    describe(m_plot, tr("Status plot"), tr("The last minute. For more, drag fields from the Inspector to Plots."));
    auto *gauges = new QGridLayout;
    gauges->setHorizontalSpacing(10);
    gauges->setVerticalSpacing(2);
    const std::array all{m_state, m_mode,    m_gps,     m_altitude,  m_radio,
                         m_load,  m_voltage, m_current, m_remaining, m_dropRate};
    for (int i = 0; i < std::ssize(all); ++i) {
        gauges->addWidget(all[i], i / 5, i % 5);
        gauges->setColumnStretch(i % 5, 1);
    }
    describe(m_details, tr("Details"), tr("Show the absent sensors and the raw masks, in the place of the plot"));
    m_details->setFont(theme::captionFont());
    connect(m_details, &QCheckBox::toggled, this, [this](bool isOn) {
        m_grid->setShowsAbsent(isOn);
        refreshNow();
    });

    auto *middle = makeRow({{m_grid, 4}, {m_plot, 3}}, {.spacing = 6});
    auto *footer = makeRow({{m_errors, 1}, m_details});
    auto *body = makeColumn({{middle, 1}, m_masks, m_lastText, footer}, {.spacing = 2});

    setLayout(makeColumn({chooser(), gauges, {body, 1}}, {.margins = QMargins(8, 0, 8, 3), .spacing = 5}));
    layout()->setAlignment(chooser(), Qt::AlignLeft);
}

void StatusPanel::onSessionChanged()
{
    m_plot->setTraces({});
}

void StatusPanel::refresh()
{
    refreshChooser();
    const std::optional<Origin> shown = vehicle();
    const VehicleStatus status = shown ? tracker().statusOf(*shown) : VehicleStatus();
    // A log's last state tells what is still to come from what it never holds.
    const Schema schema = session()->schema();
    const auto &last = dynamic_cast<const FlightTracker &>(schema.lastState());
    showGauges(status, shown && !session()->isLive() ? last.statusOf(*shown) : status);
    if (!shown)
        showSensors(status, tr("No vehicle has been heard yet."));
    else if (status.isOnboard)
        showSensors(status, tr("So far, the log says nothing about the sensors."));
    else
        showSensors(status, tr("%1 has not sent SYS_STATUS yet.").arg(tracker().vehicleName(*shown)));
    if (shown)
        showPlot(*shown);
}

void StatusPanel::showGauges(const VehicleStatus &status, const VehicleStatus &last)
{
    using Reading = VehicleStatus::Reading;
    const auto show = [&](Gauge *gauge, const std::optional<Reading> &reading, bool comesLater, bool isAwaited) {
        if (reading)
            gauge->setValue(reading->text, reading->fill, reading->isPoor ? Role::Warning : Role::Accent);
        else if (comesLater)
            gauge->setAbsent(tr("comes later"));
        else if (session()->hasUrgentWork())
            gauge->setAbsent(tr("loading"));
        else
            gauge->setAbsent(status.isOnboard ? tr("not logged") : isAwaited ? u"–"_s : tr("not sent"));
        gauge->setStale(reading && session()->now() - reading->time > status.timeout);
    };
    const auto showText = [&](Gauge *gauge, std::optional<Reading> VehicleStatus::*member, bool isAwaited = false) {
        show(gauge, status.*member, (last.*member).has_value(), isAwaited);
    };
    const auto showNumber = [&](Gauge *gauge, std::optional<Sample> VehicleStatus::*member, int decimals,
                                const QString &unit, const std::function<bool(double)> &isPoor = {}) {
        std::optional<Reading> reading;
        if (const std::optional<Sample> &sample = status.*member)
            reading = {formatValue(sample->value, decimals, unit), sample->time,
                       unit == u"%" ? std::optional(sample->value / 100) : std::nullopt,
                       isPoor && isPoor(sample->value)};
        show(gauge, reading, (last.*member).has_value(), !status.sensors);
    };
    showText(m_state, &VehicleStatus::armed, true);
    showText(m_mode, &VehicleStatus::mode, true);
    showText(m_gps, &VehicleStatus::gps);
    showText(m_altitude, &VehicleStatus::altitude);
    showText(m_radio, &VehicleStatus::radio);
    showNumber(m_load, &VehicleStatus::loadPercent, 1, u"%"_s, [](double percent) { return percent >= 80; });
    showNumber(m_voltage, &VehicleStatus::voltageV, 2, u"V"_s);
    showNumber(m_current, &VehicleStatus::currentA, 2, u"A"_s);
    showNumber(m_remaining, &VehicleStatus::remainingPercent, 0, u"%"_s, [](double percent) { return percent <= 25; });
    showNumber(m_dropRate, &VehicleStatus::dropRatePercent, 2, u"%"_s, [](double percent) { return percent >= 10; });
}

void StatusPanel::showSensors(const VehicleStatus &status, const QString &whenUnknown)
{
    const Timestamp now = session()->now();
    const std::optional<Event> &text = status.lastText;
    m_lastText->setText(
        text ? tr("“%1”, %2 ago")
                   .arg(text->text(), formatAge(std::chrono::floor<std::chrono::seconds>(now - text->time)))
             : status.noTextReason);
    m_errors->setText(errorText(status));
    const bool areReported = status.sensors && !status.sensors->areInferred;
    m_details->setVisible(areReported);
    m_plot->setVisible(!areReported || !m_details->isChecked());
    m_errors->setVisible(!m_errors->text().isEmpty());
    m_masks->setVisible(status.sensors && (!areReported || m_details->isChecked()));
    if (!status.sensors || (status.sensors->areInferred && status.sensors->masks.isEmpty())) {
        m_grid->setEmpty(whenUnknown);
        m_masks->clear();
        return;
    }
    const auto &[time, masks, areInferred] = *status.sensors;
    const bool isStale = now - time > status.timeout;
    if (masks.isEmpty())
        m_grid->setEmpty(tr("This autopilot reports nothing about its sensors: all its masks are zero."));
    else
        m_grid->setMasks(masks, status.autopilot, isStale, areInferred);
    if (!areInferred)
        m_masks->setText(maskText(masks));
    else if (status.isOnboard)
        m_masks->setText(tr("These states are inferred from the log. Sensors not shown were not logged."));
    else
        m_masks->setText(tr("A high-latency link reports only which sensors have failed."));
    if (isStale)
        m_lastText->setText(tr("These values are %1 old.").arg(formatAge(now - time)));
    else if (masks.hasFillerBits() && !text)
        m_lastText->setText(tr("This old firmware sets every bit that it does not use, so bits 16 to 31 are ignored."));
}

void StatusPanel::showPlot(const Origin &vehicle)
{
    const Schema schema = session()->schema();
    const auto traceOf = [&](const QString &label, const SeriesKey &key, bool isOnRightAxis) {
        return Trace{label, session()->series(schema.resolve(key)), schema.unitOf(key), isOnRightAxis};
    };
    const StatusSeriesKeys keys = tracker().statusSeriesOf(vehicle);
    m_plot->setTraces({traceOf(tr("Voltage"), keys.voltage, false), traceOf(tr("Load"), keys.load, true)});
    // The window opens out with the data, so that a plot which has just begun is not a speck at one edge.
    const Timestamp now = session()->now();
    const Duration known = now - session()->startTime();
    m_plot->draw({now - (known <= 10s ? 10s : known <= 30s ? 30s : 60s), now, session()->startTime(), now});
}

} // namespace binnacle
