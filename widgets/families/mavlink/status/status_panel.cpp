#include "widgets/families/mavlink/status/status_panel.h"

#include "core/base/text.h"
#include "core/families/mavlink/tracker/vehicle_readings.h"
#include "widgets/common/controls.h"
#include "widgets/common/gauge.h"
#include "widgets/common/painting.h"
#include "widgets/common/plot.h"
#include "widgets/families/mavlink/status/sensor_grid.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace binnacle::mavlink {

namespace {

using theme::Role;

QString maskText(const SensorMasks &masks)
{
    const auto hexOf = [&masks](std::uint64_t mask) {
        const bool hasExtended = (masks.present | masks.enabled | masks.health) >> 32 != 0;
        const QString low = QString::number(mask & 0xFFFF'FFFF, 16).toUpper().rightJustified(8, u'0');
        return hasExtended ? QString::number(mask >> 32, 16).toUpper() + u':' + low : low;
    };
    return StatusPanel::tr("Present %1  Enabled %2  Health %3")
        .arg(hexOf(masks.present), hexOf(masks.enabled), hexOf(masks.health));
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
    , m_dropRate(new Gauge(tr("Drop rate"), tr("Packets that the vehicle dropped, on all its links")))
    , m_grid(new SensorGrid)
    , m_plot(new Plot(tr("Voltage and load are plotted here.")))
    , m_masks(makeFootnote(tr("Masks"), tr("The three raw masks in hex, with the extended ones before a colon")))
    , m_errors(makeFootnote(tr("Error counters"), tr("Communication errors, then the autopilot's own four counters")))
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
    m_errors->setAlignment(Qt::AlignRight);

    auto *body = new QGridLayout;
    body->setHorizontalSpacing(6);
    body->setVerticalSpacing(2);
    body->addWidget(m_grid, 0, 0);
    body->addWidget(m_plot, 0, 1);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_masks, 3);
    footer->addWidget(m_errors, 1);
    body->addLayout(footer, 1, 0, 1, 2);
    body->addWidget(m_lastText, 2, 0, 1, 2);
    body->setColumnStretch(0, 4);
    body->setColumnStretch(1, 3);
    body->setRowStretch(0, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 3);
    layout->setSpacing(5);
    layout->addWidget(chooser(), 0, Qt::AlignLeft);
    layout->addLayout(gauges);
    layout->addLayout(body, 1);
}

void StatusPanel::onSessionChanged()
{
    m_plotted.reset();
    m_plot->setTraces({});
}

void StatusPanel::refresh()
{
    refreshChooser();
    const Component *component = vehicle();
    showVehicle(component ? *component : Component());
    if (!component) {
        showNothing(tr("No vehicle has been heard yet."));
        return;
    }
    showPlot(*component);
    if (component->status && component->find(ids::sysStatus))
        showStatus(*component);
    else
        showNothing(tr("%1 has not sent SYS_STATUS yet.").arg(component->name()));
}

void StatusPanel::showNothing(const QString &reason)
{
    m_grid->setEmpty(reason);
    for (Gauge *gauge : {m_load, m_voltage, m_current, m_remaining, m_dropRate})
        gauge->setAbsent(u"–"_s);
    m_masks->clear();
    m_errors->clear();
}

void StatusPanel::showVehicle(const Component &component)
{
    const Timestamp now = session()->now();
    const LatestMessage *heartbeat = component.find(ids::heartbeat);
    if (heartbeat && component.heartbeat) {
        m_state->setValue(component.isArmed() ? tr("Armed") : tr("Disarmed"), {},
                          component.isArmed() ? Role::Warning : Role::Accent);
        m_mode->setValue(component.heartbeat->modeName());
    }
    for (Gauge *gauge : {m_state, m_mode}) {
        if (!heartbeat)
            gauge->setAbsent(u"–"_s);
        gauge->setStale(heartbeat && now - heartbeat->time > heartbeatTimeout);
    }

    const VehicleReadings readings = VehicleReadings::of(tracker(), component);
    for (const auto &[gauge, reading] :
         {std::pair(m_gps, readings.gps), {m_altitude, readings.altitude}, {m_radio, readings.radio}}) {
        if (reading)
            gauge->setValue(reading->text, reading->fill, reading->isPoor ? Role::Warning : Role::Accent);
        else
            gauge->setAbsent(tr("not sent"));
        gauge->setStale(reading && now - reading->time > heartbeatTimeout);
    }
    const std::optional<Event> &text = component.lastText;
    const QString noText =
        component.mayWithholdTexts() ? tr("PX4 sends texts only while it hears a ground station.") : QString();
    m_lastText->setText(
        text ? tr("“%1”, %2 ago")
                   .arg(text->text(), formatAge(std::chrono::floor<std::chrono::seconds>(now - text->time)))
             : noText);
}

void StatusPanel::showStatus(const Component &component)
{
    const SysStatus &status = *component.status;
    const Duration age = session()->now() - component.find(ids::sysStatus)->time;
    const bool isStale = age > heartbeatTimeout;
    const auto show = [isStale](Gauge *gauge, std::optional<double> value, int decimals, const QString &unit,
                                bool isPoor = false) {
        const std::optional<double> fill = value && unit == u"%" ? std::optional(*value / 100) : std::nullopt;
        if (value)
            gauge->setValue(formatValue(*value, decimals, unit), fill, isPoor ? Role::Warning : Role::Accent);
        else
            gauge->setAbsent(tr("not sent"));
        gauge->setStale(isStale);
    };
    show(m_load, status.loadPercent, 1, u"%"_s, status.loadPercent >= 80);
    show(m_voltage, status.voltageV, 2, u"V"_s);
    show(m_current, status.currentA, 2, u"A"_s);
    show(m_remaining, status.remainingPercent, 0, u"%"_s, status.remainingPercent <= 25);
    show(m_dropRate, status.dropRatePercent, 2, u"%"_s, status.dropRatePercent >= 10);

    if (status.masks.isEmpty())
        m_grid->setEmpty(tr("This autopilot reports nothing about its sensors: all its masks are zero."));
    else
        m_grid->setMasks(status.masks, component.autopilot(), isStale);
    m_masks->setText(maskText(status.masks));
    if (isStale)
        m_lastText->setText(tr("These values are %1 old.").arg(formatAge(age)));
    else if (status.masks.hasFillerBits() && !component.lastText)
        m_lastText->setText(tr("This old firmware sets every bit that it does not use, so bits 16 to 31 are ignored."));
    QStringList counts;
    for (const int count : status.errorCounts)
        counts << QString::number(count);
    m_errors->setText(tr("Errors %1").arg(counts.join(u" · "_s)));
}

void StatusPanel::showPlot(const Component &component)
{
    if (std::exchange(m_plotted, component.id) != component.id) {
        m_plot->setTraces({{tr("Voltage"), statusSeries("voltage_battery", 0xFFFF), {u"V"_s, 0.001}},
                           {tr("Load"), statusSeries("load"), {u"%"_s, 0.1}, true}});
    }
    // The window opens out with the data, so that a plot which has just begun is not a speck at one edge.
    const Timestamp now = session()->now();
    const Duration known = now - session()->startTime();
    m_plot->draw({now - (known <= 10s ? 10s : known <= 30s ? 30s : 60s), now, now, now});
}

} // namespace binnacle::mavlink
