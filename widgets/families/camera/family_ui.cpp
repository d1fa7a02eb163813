#include "widgets/families/camera/family_ui.h"

#include "core/base/text.h"
#include "core/families/camera/driver/camera_picker.h"
#include "widgets/panels/picker/color_picker_panel.h"

namespace binnacle::camera {

FamilyUi familyUi()
{
    const auto makePicker = [] { return new ColorPickerPanel(std::make_unique<CameraPicker>()); };
    const auto hasVideo = [](const Session &session) { return session.family().info().hasVideo; };
    return {
        .kind = u"camera"_s,
        .panels = {{u"camera.picker"_s, Text::tr("Colour picker"), makePicker, true, hasVideo}},
        .layout = {{{{{u"camera.picker"_s}}}, 3},
                   {{{{u"plots"_s}, 2}, {{u"events"_s, u"console"_s, u"fields"_s}, 1}}, 2}},
        .openPicture = [](Panel &panel, const QString &path) { static_cast<PickerPanel &>(panel).openPicture(path); },
        .exampleScripts = {{Text::tr("Photograph a red ball"), u":/scripts/camera-watch.txt"_s}}};
}

} // namespace binnacle::camera
