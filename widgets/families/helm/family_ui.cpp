#include "widgets/families/helm/family_ui.h"

#include "core/base/text.h"
#include "widgets/families/helm/admiral/admiral_panel.h"
#include "widgets/families/helm/console/console_panel.h"
#include "widgets/families/helm/console/steering.h"
#include "widgets/families/helm/match/game_panel.h"
#include "widgets/families/helm/match/score_panel.h"
#include "widgets/families/helm/radio/frames_panel.h"
#include "widgets/families/helm/radio/profile_panel.h"
#include "widgets/families/helm/radio/radio_panel.h"

namespace binnacle::helm {

FamilyUi familyUi()
{
    return {
        .kind = u"helm"_s,
        .panels = {{u"helm.console"_s, Text::tr("Helm"), [] { return new ConsolePanel; }},
                   {u"helm.admiral"_s, Text::tr("Admiral"), [] { return new AdmiralPanel; }},
                   {u"helm.score"_s, Text::tr("Scoreboard"), [] { return new ScorePanel; }, true},
                   {u"helm.game"_s, Text::tr("Game"), [] { return new GamePanel; }, true},
                   {u"helm.radio"_s, Text::tr("Radio"), [] { return new RadioPanel; }},
                   {u"helm.frames"_s, Text::tr("Frames"), [] { return new FramesPanel; }},
                   {u"helm.profile"_s, Text::tr("Profile"), [] { return new ProfilePanel; }, true}},
        .layout = {{{{{u"helm.console"_s, u"helm.admiral"_s, u"helm.score"_s}}}, 2},
                   {{{{u"helm.game"_s, u"helm.radio"_s}},
                     {{u"events"_s, u"script"_s, u"helm.frames"_s, u"helm.profile"_s, u"console"_s}}},
                    1,
                    420}},
        .driveCommand = steeringCommand,
        .keys = switchKeys(),
        .exampleScripts = {{Text::tr("Sail a slalom"), u":/scripts/helm-slalom.txt"_s}},
    };
}

} // namespace binnacle::helm
