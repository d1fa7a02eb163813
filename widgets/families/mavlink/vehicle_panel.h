#pragma once

#include "core/families/mavlink/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QComboBox;

namespace binnacle::mavlink {

/// A panel about one vehicle of a link. The choice of vehicle is shared by all panels of the same session.
class VehiclePanel : public FamilyPanel<MavlinkTracker> {
    Q_OBJECT

protected:
    VehiclePanel();

    /// The chosen one, or else the first; null while none has been heard.
    [[nodiscard]] const Component *vehicle() const;
    void choose(ComponentId id);

    /// For the subclass to place. It shows itself when there are several vehicles; call `refreshChooser()` to fill it.
    [[nodiscard]] QComboBox *chooser() const { return m_chooser; }
    void refreshChooser();

    /// Of the chosen vehicle's SYS_STATUS.
    [[nodiscard]] std::shared_ptr<const Series> statusSeries(std::string_view field,
                                                             std::optional<double> invalid = {}) const;

private:
    QComboBox *m_chooser;
};

/// For keeping in a `QVariant`.
int packComponentId(ComponentId id);
ComponentId unpackComponentId(int packed);

} // namespace binnacle::mavlink
