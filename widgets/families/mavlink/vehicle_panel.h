#pragma once

#include "core/families/mavlink/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QComboBox;

namespace binnacle::mavlink {

/// This is the base of panels about one vehicle of a link. All panels of the same session share the choice of vehicle.
class VehiclePanel : public FamilyPanel<MavlinkTracker> {
    Q_OBJECT

protected:
    VehiclePanel();

    /// Returns the chosen vehicle, or else the first. It is null while none has been heard.
    [[nodiscard]] const Component *vehicle() const;
    void choose(ComponentId id);

    /// The subclass places this box. It shows itself when there are several vehicles; call `refreshChooser()` to fill
    /// it.
    [[nodiscard]] QComboBox *chooser() const { return m_chooser; }
    void refreshChooser();

    /// Returns a series of the chosen vehicle's SYS_STATUS.
    [[nodiscard]] std::shared_ptr<const Series> statusSeries(std::string_view field,
                                                             std::optional<double> invalid = {}) const;

private:
    QComboBox *m_chooser;
};

/// Packs the id, so that a `QVariant` can hold it.
int packComponentId(ComponentId id);
ComponentId unpackComponentId(int packed);

} // namespace binnacle::mavlink
