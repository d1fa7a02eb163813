#include "widgets/flight/attitude/attitude_panel.h"

#include "core/base/text.h"
#include "core/flight/quantities.h"
#include "widgets/common/layouts.h"

#include <QBoxLayout>
#include <QComboBox>

#include <cmath>

namespace binnacle {

AttitudePanel::AttitudePanel()
    : m_indicator(new AttitudeIndicator)
{
    chooser()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(makeColumn({chooser(), {m_indicator, 1}}, edgeToEdge));
}

void AttitudePanel::onSessionChanged()
{
    m_vehicle.reset();
    m_reader = {};
    m_indicator->setState({});
}

void AttitudePanel::refresh()
{
    using enum Quantity;
    refreshChooser();
    if (const std::optional<Origin> shown = vehicleOfWholeLog(); std::exchange(m_vehicle, shown) != shown)
        m_reader =
            shown ? QuantityReader(*shown, {Roll, Pitch, Yaw, GroundSpeed, Altitude, AltitudeMsl}) : QuantityReader();
    m_reader.update(*session());
    const bool isAboveSea = m_reader.series(Altitude).isEmpty() && !m_reader.series(AltitudeMsl).isEmpty();
    m_indicator->setState({readingOf(Roll), readingOf(Pitch), readingOf(Yaw), readingOf(GroundSpeed),
                           readingOf(isAboveSea ? AltitudeMsl : Altitude), isAboveSea, noAttitudeReason()});
}

AttitudeIndicator::Reading AttitudePanel::readingOf(Quantity quantity) const
{
    constexpr Duration timeout = 5s;
    const Series &series = m_reader.series(quantity);
    const std::size_t count = series.countUpTo(session()->now());
    if (count == 0 || !std::isfinite(series[count - 1].value))
        return {};
    const Duration age = session()->now() - series[count - 1].time;
    return {series[count - 1].value, age > timeout ? std::optional(age) : std::nullopt};
}

QString AttitudePanel::noAttitudeReason() const
{
    if (m_reader.isLoading())
        return tr("Loading…");
    const Series &roll = m_reader.series(Quantity::Roll);
    if (roll.isEmpty() || m_reader.series(Quantity::Pitch).isEmpty())
        return session()->isLive() ? tr("No attitude yet. Ask for it in the Console: %1").arg(u"rate ATTITUDE 10"_s)
                                   : tr("No attitude has been reported.");
    return roll[0].time > session()->now() ? tr("No attitude yet. Play the log, or click the timeline.")
                                           : tr("The attitude is not known at this moment.");
}

} // namespace binnacle
