#pragma once

#include "core/families/srv1/vision/robot_picker.h"
#include "widgets/panels/picker/picker_panel.h"

namespace binnacle::srv1 {

/// Shows the robot's video, and picks colours on its grid.
class CameraPanel final : public PickerPanel {
    Q_OBJECT
public:
    /// It keeps `sharedBins` up to date, for the panel that tries programs.
    explicit CameraPanel(std::shared_ptr<Bins> sharedBins = std::make_shared<Bins>());

    [[nodiscard]] RobotPicker &picker() const { return static_cast<RobotPicker &>(PickerPanel::picker()); }

private:
    void showControls() override;
    void fillMenus();
    void chooseSize(const QString &size);

    std::shared_ptr<Bins> m_sharedBins;
    QComboBox *m_size;
    QPushButton *m_follow;
    QPushButton *m_send;
    QAction *m_take = nullptr;
    Model m_model = Model::Unknown;
};

} // namespace binnacle::srv1
