#pragma once

#include "core/station/station.h"
#include "widgets/common/panel.h"

class QPushButton;

namespace binnacle {

class TreeWidget;

/// Shows the alerts of all live devices, each a way back to its moment, above the user's own limits.
class AlertsPanel final : public Panel {
    Q_OBJECT

public:
    explicit AlertsPanel(Station &station);

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showLimits();
    void goTo(Timestamp time);
    void editLimit(const std::optional<FieldReference> &field);
    [[nodiscard]] std::optional<FieldReference> chosenLimit() const;

    Station &m_station;
    TreeWidget *m_alerts;
    TreeWidget *m_limits;
    QPushButton *m_removeButton;
    QTimer m_refreshTimer;
};

} // namespace binnacle
