#include "core/helm/radio_driver.h"

#include "core/base/text.h"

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
    if (command.verb == u"radio")
        return m_radio.execute(command, out);
    return executeInRole(command, out);
}

Result<bool> parseSwitch(const QString &word, const QString &what)
{
    return parseChoice(word, what, {u"off"_s, u"on"_s}).map([](int place) { return place == 1; });
}

} // namespace binnacle::helm
