#pragma once

#include "core/series/field_unit.h"

namespace binnacle::ulog {

/// A ULog holds no units. This returns those that PX4's message definitions give, or that a field's name spells out.
FieldUnit unitOf(std::string_view topic, std::string_view field);

} // namespace binnacle::ulog
