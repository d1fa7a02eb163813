#include "widgets/flight/vehicle_panel.h"

#include "core/flight/reading/available_quantities.h"
#include "widgets/common/controls.h"

#include <QComboBox>

namespace binnacle {

namespace {
constexpr const char *chosenVehicleProperty = "chosenVehicle";
}

bool VehiclePanel::canShow(const Session &session)
{
    return dynamic_cast<const FlightTracker *>(&session.tracker()) != nullptr;
}

VehiclePanel::VehiclePanel()
    : m_chooser(new QComboBox(this))
{
    describe(m_chooser, tr("Vehicle"), tr("The vehicle that the MAVLink panels show"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chooser->hide();
    connect(m_chooser, &QComboBox::activated, this, [this] { choose(m_chooser->currentData().value<Origin>()); });
}

std::optional<Origin> VehiclePanel::vehicle() const
{
    const std::vector<Origin> heard = tracker().vehicleOrigins();
    const std::optional<Origin> wanted = vehicleOfWholeLog();
    return wanted && std::ranges::count(heard, *wanted) > 0 ? wanted : std::nullopt;
}

std::optional<Origin> VehiclePanel::vehicleOfWholeLog() const
{
    const std::vector<Origin> all = wholeTracker().vehicleOrigins();
    const auto chosen = std::ranges::find(all, session()->property(chosenVehicleProperty).value<Origin>());
    return all.empty() ? std::nullopt : std::optional(chosen == all.end() ? all.front() : *chosen);
}

const FlightTracker &VehiclePanel::wholeTracker() const
{
    return session()->isLive() ? tracker() : AvailableQuantities::of(*session()).tracker();
}

bool VehiclePanel::hasChosenVehicle() const
{
    return session()->property(chosenVehicleProperty).isValid();
}

void VehiclePanel::choose(const Origin &vehicle)
{
    session()->setProperty(chosenVehicleProperty, QVariant::fromValue(vehicle));
    emit session()->updated();
}

void VehiclePanel::refreshChooser()
{
    const std::vector<Origin> all = wholeTracker().vehicleOrigins();
    if (std::ssize(all) != m_chooser->count()) {
        m_chooser->clear();
        m_chooser->addItems(QStringList(std::ssize(all)));
    }
    for (int i = 0; i < m_chooser->count(); ++i) {
        m_chooser->setItemText(i, wholeTracker().vehicleName(all[i]));
        m_chooser->setItemData(i, QVariant::fromValue(all[i]));
    }
    m_chooser->setCurrentIndex(int(std::ranges::find(all, vehicleOfWholeLog().value_or(Origin())) - all.begin()));
    m_chooser->setVisible(all.size() > 1);
}

} // namespace binnacle
