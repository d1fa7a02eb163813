#include "app/gui/workspaces.h"

#include "core/base/text.h"
#include "core/flight/review/session_review.h"
#include "widgets/flight/attitude/attitude_panel.h"
#include "widgets/flight/inspector/topic_inspector_panel.h"
#include "widgets/flight/map/map_panel.h"
#include "widgets/flight/review/evidence_panel.h"
#include "widgets/flight/review/review_panel.h"
#include "widgets/panels/alerts/alerts_panel.h"
#include "widgets/panels/compare/compare_panel.h"
#include "widgets/panels/console/console_panel.h"
#include "widgets/panels/events/events_panel.h"
#include "widgets/panels/fields/fields_panel.h"
#include "widgets/panels/plots/plots_panel.h"
#include "widgets/panels/recordings/recordings_panel.h"
#include "widgets/panels/script/script_panel.h"
#include "widgets/panels/spectrum/spectrum_panel.h"
#include "widgets/panels/xy/xy_panel.h"

#include <QJsonArray>

namespace binnacle {

namespace {

QJsonObject overlaidPlotsState()
{
    QJsonArray plots;
    for (const Quantity quantity : {Quantity::Altitude, Quantity::BatteryVoltage})
        plots << (QJsonArray() << FieldReference{.key = quantityKey(quantity)}.toJson());
    return {{u"plots"_s, plots}, {u"overlay"_s, true}};
}

QJsonObject firstPlotsState(const FamilyUi &family)
{
    QJsonArray lines;
    for (FieldReference field : family.firstLines) {
        field.device = field.kind = family.kind;
        lines << PlotLine{.field = field, .isOnRightAxis = lines.size() == 1}.toJson();
    }
    return {{u"plots"_s, QJsonArray() << lines}};
}

QString manualPageOf(const DockSpec &dock)
{
    static const QHash<QString, QString> pagesById{
        {u"alerts"_s, u"window.md#alerts"_s},
        {u"attitude"_s, u"map.md"_s},
        {u"compare"_s, u"plots.md#comparing-flights"_s},
        {u"console"_s, u"window.md#the-console"_s},
        {u"events"_s, u"replay.md"_s},
        {u"evidence"_s, u"review.md"_s},
        {u"fields"_s, u"plots.md"_s},
        {u"log-inspector"_s, u"flight-logs.md"_s},
        {u"mavlink.health"_s, u"mavlink.md#sensor-health"_s},
        {u"mavlink.parameters"_s, u"flight-logs.md#parameters"_s},
        {u"recordings"_s, u"replay.md"_s},
        {u"script"_s, u"scripts.md"_s},
        {u"spectrum"_s, u"plots.md"_s},
        {u"srv1.camera"_s, u"srv1.md#picking-a-colour"_s},
        {u"srv1.program"_s, u"srv1-programs.md"_s},
        {u"xy"_s, u"plots.md"_s},
    };
    return pagesById.value(dock.panel.id, dock.panel.id.section(u'.', 0, 0) + u".md"_s);
}

} // namespace

std::vector<DockSpec> allDocks(Station &station, const std::vector<FamilyUi> &families)
{
    std::vector<DockSpec> docks;
    std::map<QString, std::vector<ExampleScript>> examples;
    for (const FamilyUi &family : families) {
        examples[family.kind] = family.exampleScripts;
        for (const PanelSpec &panel : family.panels)
            docks.push_back({panel, family.kind});
    }
    docks.push_back({{u"plots"_s, Text::tr("Plots"), [&station] { return new PlotsPanel(station); }}});
    docks.push_back({{u"xy"_s, Text::tr("XY plot"), [&station] { return new XyPanel(station); }}});
    docks.push_back({{u"spectrum"_s, Text::tr("Spectrum"), [&station] { return new SpectrumPanel(station); }}});
    docks.push_back({{u"fields"_s, Text::tr("Fields"), [] { return new FieldsPanel; }}});
    docks.push_back(
        {{u"log-inspector"_s, Text::tr("Log inspector"), [] { return new TopicInspectorPanel; }, false,
          TopicInspectorPanel::canShow, Text::tr("Open a DataFlash log or a ULog to see its topics here.")}});
    const QString flightHint = Text::tr("Open a flight log to see what went wrong.");
    docks.push_back(
        {{u"review"_s, Text::tr("Review"), [] { return new ReviewPanel; }, false, VehiclePanel::canShow, flightHint}});
    docks.push_back({{u"evidence"_s, Text::tr("Evidence"), [] { return new EvidencePanel; }, false,
                      VehiclePanel::canShow, flightHint}});
    docks.push_back({{u"compare"_s, Text::tr("Compare"), [&station] { return new ComparePanel(station); }, false,
                      VehiclePanel::canShow, Text::tr("Open two flight logs to compare them.")}});
    const QString vehicleHint = Text::tr("Open a flight log, or connect to a MAVLink vehicle.");
    const auto makeMap = [&station] { return new MapPanel([&station] { return station.shownSessions(); }); };
    docks.push_back({{u"map"_s, Text::tr("Map"), makeMap, false, VehiclePanel::canShow, vehicleHint}});
    docks.push_back({{u"attitude"_s, Text::tr("Attitude"), [] { return new AttitudePanel; }, false,
                      VehiclePanel::canShow, vehicleHint}});
    docks.push_back({{u"events"_s, Text::tr("Events"), [&station] { return new EventsPanel(station); }}});
    docks.push_back({{u"console"_s, Text::tr("Console"), [] { return new ConsolePanel; }}});
    docks.push_back({{u"script"_s, Text::tr("Script"),
                      [&station, examples] { return new ScriptPanel(station.fleet(), examples); }, true}});
    docks.push_back({.panel = {u"alerts"_s, Text::tr("Alerts"), [&station] { return new AlertsPanel(station); }, true},
                     .showsOneDevice = false});
    docks.push_back(
        {.panel = {u"recordings"_s, Text::tr("Recordings"), [&station] { return new RecordingsPanel(station); }, true},
         .showsOneDevice = false});
    for (DockSpec &dock : docks)
        dock.manualPage = manualPageOf(dock);
    return docks;
}

std::vector<WorkspaceSpec> allWorkspaces(const Station &station, const std::vector<FamilyUi> &families)
{
    std::vector<WorkspaceSpec> workspaces{
        {u"overview"_s, Text::tr("Overview"), u"window.md"_s, std::vector<LayoutColumn>(2), {}, true}};
    // The shortcuts go by place, so newer workspaces come last.
    std::vector<WorkspaceSpec> lastOnes;
    for (std::size_t i = 0; i < families.size(); ++i) {
        const FamilyUi &family = families[i];
        const FamilyInfo &info = (*station.fleet().families().find(family.kind))->info();
        workspaces.front().layout[i % 2].cells.push_back({{family.panels.front().id}});
        (info.isInDemo ? workspaces : lastOnes)
            .push_back({family.kind,
                        info.title,
                        family.kind + u".md"_s,
                        family.layout,
                        {{u"plots"_s, firstPlotsState(family)}}});
    }
    if (std::ranges::count(families, u"mavlink"_s, &FamilyUi::kind) > 0) {
        workspaces.push_back({u"flight-log"_s,
                              Text::tr("Flight log"),
                              u"flight-logs.md"_s,
                              {{{{{u"mavlink.status"_s}, 11}, {{u"mavlink.health"_s, u"events"_s}, 9}}, 11},
                               {{{{u"fields"_s, u"log-inspector"_s, u"mavlink.parameters"_s}, 11},
                                 {{u"plots"_s, u"xy"_s, u"spectrum"_s}, 9}},
                                9}}});
        workspaces.push_back({u"review"_s,
                              Text::tr("Review"),
                              u"review.md"_s,
                              {{{{{u"review"_s}}}, 7},
                               {{{{u"evidence"_s, u"events"_s}}}, 8},
                               {{{{u"map"_s}, 2}, {{u"attitude"_s}, 1}}, 6}}});
        workspaces.push_back({u"compare"_s,
                              Text::tr("Compare"),
                              u"plots.md#comparing-flights"_s,
                              {{{{{u"compare"_s, u"map"_s}}}, 1}, {{{{u"plots"_s}}}, 1}},
                              {{u"plots"_s, overlaidPlotsState()}}});
    }
    std::ranges::copy(lastOnes, std::back_inserter(workspaces));
    return workspaces;
}

QString workspaceIdFor(const Session &session, const QString &presentId)
{
    const std::shared_ptr<const Log> log = session.history().first;
    if (session.isLive() || !log || !isFlightLog(*log))
        return session.kind();
    // Whoever goes from one flight log to the next keeps their plots.
    return presentId == u"flight-log" || presentId == u"compare" ? presentId : u"review"_s;
}

} // namespace binnacle
