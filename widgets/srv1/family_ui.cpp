#include "widgets/srv1/family_ui.h"

#include "widgets/srv1/camera/camera_panel.h"
#include "widgets/srv1/steering.h"

namespace binnacle::srv1 {

FamilyUi familyUi()
{
    FamilyUi ui{u"srv1"_s};
    ui.panels = {
        {u"srv1.camera"_s, Text::tr("Camera"), [] { return new CameraPanel; }, true},
    };
    ui.layout = {{{{{u"srv1.camera"_s}}}, 2}, {{{{u"console"_s, u"events"_s}}}, 1}};
    ui.driveCommand = [](const HeldControls &controls, const Session &session) -> std::optional<Command> {
        if (controls.stick().isAtRest())
            return std::nullopt;
        return driveCommandFor(controls.stick(), session.speedLimit());
    };
    return ui;
}

} // namespace binnacle::srv1
