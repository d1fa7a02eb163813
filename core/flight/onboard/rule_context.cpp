#include "core/flight/onboard/rule_context.h"

#include "core/base/text.h"

#include <cmath>

namespace binnacle::onboard {

double RuleContext::number(std::size_t column, std::size_t element) const
{
    const Column *own = columns[column];
    return own && !own->isText() && element < std::max<std::size_t>(own->arrayLength, 1) ? own->number(bytes, element)
                                                                                         : std::nan("");
}

std::int64_t RuleContext::integer(std::size_t column, std::size_t element) const
{
    // Most flags are one byte, and rules read millions of them.
    if (const Column *own = columns[column]; own && own->type == ColumnType::UInt8 && element == 0)
        return bytes[own->offset];
    const double value = number(column, element);
    return std::abs(value) < 0x1p63 ? std::int64_t(value) : -1;
}

std::string_view RuleContext::text(std::size_t column) const
{
    return has(column) && columns[column]->isText() ? columns[column]->text(bytes) : std::string_view();
}

Event::Severity RuleContext::troubleSeverity() const
{
    return state.isArmed == true ? Event::Severity::Fault : Event::Severity::Warning;
}

void RuleContext::setArmed(bool isArmed)
{
    if (std::exchange(state.isArmed, isArmed).value_or(false) == isArmed)
        return;
    // ArduPilot logs no end to a loss of thrust.
    if (!isArmed)
        state.setFault(Sensor::MotorOutputs, false, VehicleState::Cause::Error);
    if (isArmed)
        addEvent(Event::Severity::Info, "armed", Text::trNoop("Armed"));
    else
        addEvent(Event::Severity::Info, "disarmed", Text::trNoop("Disarmed"));
}

void RuleContext::setMode(std::uint32_t mode, const QString &reason)
{
    if (std::exchange(state.mode, mode) == mode)
        return;
    const QString name = contents.firmware.modeName(mode);
    if (reason.isEmpty())
        addEvent(Event::Severity::Info, "mode", Text::trNoop("Mode: %1"), {name});
    else
        addEvent(Event::Severity::Info, "mode", Text::trNoop("Mode: %1 (%2)"), {name, reason});
}

void RuleContext::addEvent(Event::Severity severity, std::string code, std::string sentence, QStringList arguments)
{
    out.addEvent({state.time, severity, std::move(code), std::move(sentence), std::move(arguments)});
}

void RuleContext::addText(Event::Severity severity, const QString &words)
{
    state.lastText = Event::verbatim(state.time, severity, words.trimmed());
    state.lastText->speaker = "";
    out.addEvent(*state.lastText);
}

} // namespace binnacle::onboard
