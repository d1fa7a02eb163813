#include "core/flight/reading/mode_history.h"

#include "core/base/text.h"
#include "core/flight/quantities.h"
#include "core/flight/reading/available_quantities.h"

#include <cmath>
#include <span>

namespace binnacle {

bool ModeHistory::Runs::extend(const Series &series)
{
    const bool hasNews = samplesRead < series.size();
    for (; samplesRead < series.size(); ++samplesRead) {
        const auto [time, value] = series[samplesRead];
        if (std::isnan(value) || value < 0 || value > 0xFFFF'FFFF)
            continue;
        const bool followsOn = !spans.empty() && time - spans.back().time.to <= longestSilence;
        if (followsOn)
            spans.back().time.to = time;
        if (!followsOn || spans.back().value != std::uint32_t(value))
            spans.push_back({{time, time}, std::uint32_t(value)});
    }
    return hasNews;
}

// A state is reported about once a second, and holds that long after its last report.
std::optional<std::uint32_t> ModeHistory::Runs::valueAt(Timestamp time) const
{
    const auto later = std::ranges::upper_bound(spans, time, {}, [](const Span &span) { return span.time.from; });
    if (later == spans.begin() || time > std::prev(later)->time.to + 2s)
        return std::nullopt;
    return std::prev(later)->value;
}

ModeHistory::ModeHistory(const Origin &vehicle)
    : m_vehicle(vehicle)
    , m_reader(vehicle, {Quantity::Mode, Quantity::Armed})
{
}

bool ModeHistory::update(Session &session)
{
    constexpr std::size_t usedModeLimit = 64;
    bool hasChanged = m_reader.update(session);
    if (hasChanged) {
        m_modes = m_armed = {};
        m_usedModes.clear();
    }
    const Firmware firmware = AvailableQuantities::of(session).tracker().firmwareOf(m_vehicle);
    hasChanged |= std::exchange(m_firmware, firmware) != firmware;
    const std::size_t spansBefore = m_modes.spans.size();
    hasChanged |= m_modes.extend(m_reader.series(Quantity::Mode));
    hasChanged |= m_armed.extend(m_reader.series(Quantity::Armed));
    for (const Span &span : std::span(m_modes.spans).subspan(spansBefore)) {
        if (m_usedModes.size() < usedModeLimit && std::ranges::count(m_usedModes, span.value) == 0)
            m_usedModes.push_back(span.value);
    }
    return hasChanged;
}

std::optional<std::uint32_t> ModeHistory::modeAt(Timestamp time) const
{
    return m_modes.valueAt(time);
}

std::optional<std::uint32_t> ModeHistory::armedAt(Timestamp time) const
{
    return m_armed.valueAt(time);
}

QString ModeHistory::describeAt(Timestamp time) const
{
    QStringList parts;
    if (const std::optional<std::uint32_t> mode = modeAt(time))
        parts << modeName(*mode);
    if (const std::optional<std::uint32_t> armed = armedAt(time))
        parts << (*armed != 0 ? Text::tr("armed") : Text::tr("disarmed"));
    return parts.join(u", "_s);
}

} // namespace binnacle
