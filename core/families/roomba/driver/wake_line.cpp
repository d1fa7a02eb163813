#include "core/families/roomba/driver/wake_line.h"

#include "core/base/text.h"
#include "core/families/roomba/tracker/notes.h"

namespace binnacle::roomba {

namespace {
// The pulse is too long to be taken for one of the short ones that change the baud rate.
constexpr Duration wakeLevelTime = 600ms;
constexpr Duration bootTime = 1s;
} // namespace

QStringList WakeWiring::lineNames()
{
    return {u"both"_s, u"rts"_s, u"dtr"_s, u"none"_s};
}

QStringList WakeWiring::levelNames()
{
    return {u"either"_s, u"set"_s, u"cleared"_s};
}

Result<WakeWiring> WakeWiring::from(const Options &options)
{
    return options.choice(u"wake"_s, 0, lineNames()).and_then([&options](int line) {
        return options.choice(u"wake-level"_s, 0, levelNames()).map([line](int level) {
            return WakeWiring{Line(line), Level(level)};
        });
    });
}

void WakeLine::drive(Outbox &out, bool isSet) const
{
    using Line = WakeWiring::Line;
    const auto levelFor = [&](Line line) {
        return m_wiring.line == Line::Both || m_wiring.line == line ? std::optional(isSet) : std::nullopt;
    };
    out.setControlLines({levelFor(Line::Rts), levelFor(Line::Dtr)});
}

void WakeLine::rest(Outbox &out)
{
    m_changes.clear();
    m_lastPulseAt = out.now();
    drive(out, idleState());
}

Timestamp WakeLine::pulse(Outbox &out)
{
    m_lastPulseAt = out.now();
    out.note(note::wake);
    if (m_wiring.line == WakeWiring::Line::None)
        return out.now() + bootTime;
    m_changes = {{out.now(), !idleState()}, {out.now() + wakeLevelTime, idleState()}};
    update(out);
    // With the polarity unknown, it may be the return to rest that pulls the pin low.
    return out.now() + (m_wiring.level == WakeWiring::Level::Either ? 2 : 1) * wakeLevelTime + bootTime;
}

void WakeLine::update(Outbox &out)
{
    for (; isDue(nextDeadline(), out.now()); m_changes.pop_front())
        drive(out, m_changes.front().isSet);
}

std::optional<Timestamp> WakeLine::nextDeadline() const
{
    return m_changes.empty() ? std::nullopt : std::optional<Timestamp>(m_changes.front().time);
}

} // namespace binnacle::roomba
