#include "core/families/helm/driver/radio_driver.h"

#include "core/base/text.h"
#include "core/families/helm/game/match_result.h"
#include "core/families/helm/game/profile_file.h"
#include "core/families/helm/tracker/notes.h"

namespace binnacle::helm {

RadioDriver::RadioDriver(const HelmTracker &tracker, const RadioSettings &settings)
    : m_tracker(tracker)
    , m_radio(tracker.state().radio, settings)
{
}

void RadioDriver::start(Outbox &out)
{
    m_hasAskedForPond = false;
    m_radio.start(out.now());
    startRole();
}

void RadioDriver::update(Outbox &out)
{
    // A radio in transparent mode answers no frame at all, so the silence that `+++` needs takes nothing from a boat.
    const RadioState &heard = state().radio;
    m_radio.update(out, !heard.hasAnswered || (heard.atAnswers > 0 && heard.isSilent(out.now())));
    if (!m_hasAskedForPond && state().radio.setting("VR") == simulatedFirmware) {
        m_hasAskedForPond = true;
        m_radio.send({.type = FrameType::ToPond, .data = {std::uint8_t(PondRequest::Watch)}}, out);
    }
    updateRole(out);
}

Result<> RadioDriver::execute(const Command &command, Outbox &out)
{
    // Nothing may be sent while the radio writes its flash, not even a stop.
    if (command.verb == u"radio" && command.argument(0).toLower() == u"save" && motion() != Motion::None)
        return fail(Text::tr("Stop the boat before saving the radio's settings"));
    if (command.verb == u"radio")
        return m_radio.execute(command, out);
    if (command.verb == u"profile")
        return useProfile(command, out);
    if (command.verb != u"result")
        return executeInRole(command, out);
    const std::optional<MatchResult> result = MatchResult::of(state());
    if (!result)
        return fail(Text::tr("No match has ended"));
    out.saveFile(command.argument(0), SharedBytes(writeResults({*result})));
    return {};
}

Result<> RadioDriver::useProfile(const Command &command, Outbox &out)
{
    const Result<Profile> read = readProfile(*command.file);
    if (!read)
        return fail(Text::tr("%1 cannot be used as a profile. %2").arg(command.argument(0), read.error().message));
    if (motion() != Motion::None)
        return fail(Text::tr("Stop the boat before changing the profile"));
    const RadioAddress before = profile().addressOf(ownNode());
    out.note(Note::join(note::profile, toQString(asText(writeProfile(*read)))));
    if (const RadioAddress after = profile().addressOf(ownNode()); after != before)
        m_radio.changeAddress(after, out);
    return {};
}

Result<Duration> parseWaitLimit(const Command &command)
{
    return parseNumber(command.arguments.value(0, u"60"_s), u"SECONDS"_s, 0, 86'400).map(fromSeconds);
}

} // namespace binnacle::helm
