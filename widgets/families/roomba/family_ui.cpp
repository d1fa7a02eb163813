#include "widgets/families/roomba/family_ui.h"

#include "core/base/text.h"
#include "widgets/families/roomba/dashboard/dashboard.h"
#include "widgets/families/roomba/link/link_panel.h"
#include "widgets/families/roomba/map/map_panel.h"
#include "widgets/families/roomba/outputs/outputs_panel.h"
#include "widgets/families/roomba/schedule/schedule_panel.h"
#include "widgets/families/roomba/sensors/sensors_panel.h"
#include "widgets/families/roomba/simulator/simulator_panel.h"
#include "widgets/families/roomba/song/song_panel.h"
#include "widgets/families/roomba/stick.h"

namespace binnacle::roomba {

FamilyUi familyUi()
{
    FamilyUi ui{u"roomba"_s};
    ui.panels = {
        {u"roomba.dashboard"_s, Text::tr("Roomba"), [] { return new Dashboard; }},
        {u"roomba.map"_s, Text::tr("Odometry"), [] { return new MapPanel; }},
        {u"roomba.link"_s, Text::tr("Link"), [] { return new LinkPanel; }},
        {u"roomba.sensors"_s, Text::tr("Sensors"), [] { return new SensorsPanel; }},
        {u"roomba.outputs"_s, Text::tr("Outputs"), [] { return new OutputsPanel; }},
        {u"roomba.songs"_s, Text::tr("Songs"), [] { return new SongPanel; }, true},
        {u"roomba.schedule"_s, Text::tr("Schedule"), [] { return new SchedulePanel; }},
        {u"roomba.simulator"_s, Text::tr("Simulator"), [] { return new SimulatorPanel; }},
    };
    const LayoutCell wide{
        {u"plots"_s, u"script"_s, u"roomba.link"_s, u"roomba.songs"_s, u"console"_s, u"events"_s}, 4, 330};
    const LayoutCell narrow{
        {u"roomba.simulator"_s, u"roomba.outputs"_s, u"roomba.sensors"_s, u"roomba.schedule"_s}, 4, 330};
    ui.layout = {{{{{u"roomba.dashboard"_s}, 5}, wide}, 3}, {{{{u"roomba.map"_s}, 5}, narrow}, 2}};
    ui.firstLines = {{.key = {"sensors", "current_ma"}, .title = Text::tr("Current")},
                     {.key = {"sensors", "voltage_mv"}, .title = Text::tr("Voltage")}};
    ui.exampleScripts = {{Text::tr("Bounce between walls"), u":/scripts/roomba-bounce.txt"_s},
                         {Text::tr("Drive a square"), u":/scripts/roomba-square.txt"_s}};
    ui.driveCommand = [](const HeldControls &controls, const Session &session) {
        return std::optional(driveCommandFor(controls.stick(), session));
    };
    return ui;
}

} // namespace binnacle::roomba
