#include "widgets/families/mavlink/vehicle_panel.h"

#include "widgets/common/controls.h"

#include <QComboBox>

namespace binnacle::mavlink {

namespace {
constexpr const char *chosenVehicleProperty = "mavlinkVehicle";
}

int packComponentId(ComponentId id)
{
    return id.system << 8 | id.component;
}

ComponentId unpackComponentId(int packed)
{
    return {std::uint8_t(packed >> 8), std::uint8_t(packed)};
}

VehiclePanel::VehiclePanel()
    : m_chooser(new QComboBox(this))
{
    describe(m_chooser, tr("Vehicle"), tr("The vehicle that the MAVLink panels show"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chooser->hide();
    connect(m_chooser, &QComboBox::activated, this,
            [this] { choose(unpackComponentId(m_chooser->currentData().toInt())); });
}

const Component *VehiclePanel::vehicle() const
{
    const QVariant chosen = session()->property(chosenVehicleProperty);
    if (const Component *component = chosen.isValid() ? tracker().find(unpackComponentId(chosen.toInt())) : nullptr)
        return component;
    const std::vector<const Component *> all = tracker().vehicles();
    return all.empty() ? nullptr : all.front();
}

void VehiclePanel::choose(ComponentId id)
{
    session()->setProperty(chosenVehicleProperty, packComponentId(id));
    emit session()->updated();
}

void VehiclePanel::refreshChooser()
{
    const std::vector<const Component *> all = tracker().vehicles();
    if (std::ssize(all) != m_chooser->count()) {
        m_chooser->clear();
        m_chooser->addItems(QStringList(std::ssize(all)));
    }
    for (int i = 0; i < m_chooser->count(); ++i) {
        m_chooser->setItemText(i, all[i]->name());
        m_chooser->setItemData(i, packComponentId(all[i]->id));
    }
    m_chooser->setCurrentIndex(int(std::ranges::find(all, vehicle()) - all.begin()));
    m_chooser->setVisible(all.size() > 1);
}

std::shared_ptr<const Series> VehiclePanel::statusSeries(std::string_view field, std::optional<double> invalid) const
{
    return session()->series({.topic = "SYS_STATUS",
                              .field = std::string(field),
                              .origin = vehicle()->id.origin().label(),
                              .invalid = invalid});
}

} // namespace binnacle::mavlink
