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

std::vector<CommandSpec> RadioDriver::commands()
{
    return commandTable<RadioDriver, HelmTracker>({
        {u"radio"_s,
         {Parameter::choice(u"ACTION"_s, {u"read"_s, u"set"_s, u"save"_s}),
          Parameter::choice(u"NAME"_s, {u"AP"_s, u"MY"_s, u"CH"_s, u"ID"_s}).optional(),
          Parameter::text(u"HEX"_s).withPrevious()},
         Text::tr("Read or set the radio, or write its flash"),
         &RadioDriver::commandRadio},
        {u"profile"_s,
         {Parameter::inputFile()},
         Text::tr("Use the bytes, addresses and times of this profile"),
         &RadioDriver::useProfile},
        {u"result"_s, Parameter::outputFile(holdsOneResult), Text::tr("Save the result of the match that has ended"),
         &RadioDriver::saveResult},
    });
}

Result<> RadioDriver::commandRadio(const Arguments &arguments, Outbox &out)
{
    const auto action = arguments.choice<RadioController::Action>(0);
    if (arguments.has(1) != (action == RadioController::Action::Set))
        return misuse(Text::tr("Usage: %1").arg(u"radio read, radio set AP|MY|CH|ID HEX, radio save"_s));
    // Nothing may be sent while the radio writes its flash, not even a stop.
    if (action == RadioController::Action::Save && motion() != Motion::None)
        return fail(Text::tr("Stop the boat before saving the radio's settings"));
    return m_radio.perform(action, arguments.text(1).trimmed().toUpper(), arguments.text(2), out);
}

Result<> RadioDriver::saveResult(const Arguments &arguments, Outbox &out)
{
    const std::optional<MatchResult> result = MatchResult::of(state());
    if (!result)
        return fail(Text::tr("No match has ended"));
    out.saveFile(arguments.text(0), SharedBytes(writeResults({*result})));
    return {};
}

Result<> RadioDriver::useProfile(const Arguments &arguments, Outbox &out)
{
    const Result<Profile> read = readProfile(arguments.file());
    if (!read)
        return fail(Text::tr("%1 cannot be used as a profile. %2").arg(arguments.text(0), read.error().message));
    if (motion() != Motion::None)
        return fail(Text::tr("Stop the boat before changing the profile"));
    const RadioAddress before = profile().addressOf(ownNode());
    out.note(Note::join(note::profile, toQString(asText(writeProfile(*read)))));
    if (const RadioAddress after = profile().addressOf(ownNode()); after != before)
        m_radio.changeAddress(after, out);
    return {};
}

Parameter waitLimitParameter()
{
    return Parameter::number(u"SECONDS"_s, 0, 86'400).optional();
}

Duration waitLimitIn(const Arguments &arguments)
{
    return fromSeconds(arguments.number(0, 60));
}

} // namespace binnacle::helm
