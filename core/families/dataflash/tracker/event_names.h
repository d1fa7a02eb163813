#pragma once

#include "core/base/text.h"

#include <QString>

/// These functions put the numbers of EV, ERR and MODE records into words.
namespace binnacle::dataflash {

/// The sentence is marked with `Text::trNoop()`. It is null for an id that we do not know.
const char *eventSentence(int id);
QString subsystemName(int subsystem);
/// Returns the end of an error's event code, by which the review knows what it is about.
std::string_view subsystemKey(int subsystem);
QString errorName(int subsystem, int code);
/// The text is empty for an unknown reason, and for the numbers that differ between versions.
QString modeReasonName(int reason);

} // namespace binnacle::dataflash
