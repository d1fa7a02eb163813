#include "widgets/families/srv1/family_ui.h"

#include "core/base/text.h"
#include "widgets/families/srv1/board/board_panel.h"
#include "widgets/families/srv1/camera/camera_panel.h"
#include "widgets/families/srv1/drive/drive_panel.h"
#include "widgets/families/srv1/program/program_panel.h"
#include "widgets/families/srv1/simulator/simulator_panel.h"
#include "widgets/families/srv1/steering.h"
#include "widgets/families/srv1/swarm/swarm_panel.h"

namespace binnacle::srv1 {

FamilyUi familyUi()
{
    FamilyUi ui{u"srv1"_s};
    const auto bins = std::make_shared<Bins>();
    ui.panels = {
        {u"srv1.camera"_s, Text::tr("Camera"), [bins] { return new CameraPanel(bins); }, true},
        {u"srv1.drive"_s, Text::tr("Drive"), [] { return new DrivePanel; }},
        {u"srv1.program"_s, Text::tr("Program"), [bins] { return new ProgramPanel(bins); }, true},
        {u"srv1.board"_s, Text::tr("Board"), [] { return new BoardPanel; }},
        {u"srv1.swarm"_s, Text::tr("Swarm"), [] { return new SwarmPanel; }},
        {u"srv1.simulator"_s, Text::tr("Simulator"), [] { return new SimulatorPanel; }},
    };
    const LayoutCell main{{u"srv1.camera"_s, u"srv1.program"_s, u"script"_s}};
    const LayoutCell drive{{u"srv1.drive"_s}};
    const LayoutCell others{
        {u"srv1.simulator"_s, u"srv1.board"_s, u"srv1.swarm"_s, u"console"_s, u"events"_s, u"plots"_s}};
    ui.layout = {{{main}, 3}, {{drive, others}, 2}};
    ui.driveCommand = [](const HeldControls &controls, const Session &session) -> std::optional<Command> {
        if (controls.stick().isAtRest())
            return std::nullopt;
        return driveCommandFor(controls.stick(), session.speedLimit());
    };
    ui.exampleScripts = {{Text::tr("Drive to and fro"), u":/scripts/srv1-to-and-fro.txt"_s},
                         {Text::tr("Drive up to an obstacle"), u":/scripts/srv1-approach.txt"_s}};
    return ui;
}

} // namespace binnacle::srv1
