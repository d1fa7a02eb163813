#pragma once

#include "core/flight/flight_tracker.h"
#include "widgets/common/panel.h"

class QComboBox;

namespace binnacle {

/// This is the base of panels about one vehicle of a link or a log. All panels of the same session share the choice of
/// vehicle.
class VehiclePanel : public Panel {
    Q_OBJECT

public:
    /// Returns whether a panel of this kind can show the session.
    static bool canShow(const Session &session);

protected:
    VehiclePanel();

    /// This needs a session, and holds until its next update.
    [[nodiscard]] const FlightTracker &tracker() const
    {
        return dynamic_cast<const FlightTracker &>(session()->tracker());
    }
    /// Returns the chosen vehicle, or else the first. There is none until it has been heard.
    [[nodiscard]] std::optional<Origin> vehicle() const;
    /// Does the same, but knows a log's vehicles before the playhead has come to them.
    [[nodiscard]] std::optional<Origin> vehicleOfWholeLog() const;
    [[nodiscard]] bool hasChosenVehicle() const;
    void choose(const Origin &vehicle);

    /// The subclass places this box. It shows itself when there are several vehicles; call `refreshChooser()` to fill
    /// it.
    [[nodiscard]] QComboBox *chooser() const { return m_chooser; }
    void refreshChooser();

private:
    [[nodiscard]] const FlightTracker &wholeTracker() const;

    QComboBox *m_chooser;
};

} // namespace binnacle
