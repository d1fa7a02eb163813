#include "core/families/mavlink/tracker/component.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

const LatestMessage *Component::find(std::uint32_t messageId) const
{
    const auto first = std::ranges::lower_bound(messages, messageId, {}, &LatestMessage::id);
    return first != messages.end() && first->id == messageId ? &*first : nullptr;
}

QString Component::name() const
{
    if (identity() && isVehicle() && id.component <= 1)
        return identity()->firmware().name() + u' ' + QString::number(id.system);
    return toQString(id.origin().label());
}

} // namespace binnacle::mavlink
