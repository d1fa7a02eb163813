#pragma once

#include "widgets/flight/vehicle_panel.h"

namespace binnacle {
class TreeWidget;
}

namespace binnacle::mavlink {

/// Shows every vehicle of a link side by side. A click chooses one for the other panels.
class VehicleListPanel final : public VehiclePanel {
    Q_OBJECT

public:
    VehicleListPanel();

protected:
    void refresh() override;

private:
    TreeWidget *m_table;
};

} // namespace binnacle::mavlink
