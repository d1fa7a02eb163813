#pragma once

#include "core/base/background_job.h"
#include "widgets/common/panel.h"
#include "widgets/families/srv1/camera/bin_sidebar.h"
#include "widgets/families/srv1/camera/camera_canvas.h"

class QToolButton;

namespace binnacle::srv1 {

/// Shows video, and the colour picker.
class CameraPanel : public Panel {
    Q_OBJECT

public:
    explicit CameraPanel(QWidget *parent = nullptr);
    ~CameraPanel() override;

    [[nodiscard]] Picker &picker() { return m_picker; }
    [[nodiscard]] CameraCanvas &canvas() { return *m_canvas; }

    void openPicture(const QString &path);
    /// Saves the picture that is shown, exactly as the robot sent it.
    void saveSnapshot(const QString &path, const std::shared_ptr<const View> &view);
    void openPalette(const QString &path);
    void savePalette(const QString &path);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void onSessionChanged() override;
    void refresh() override;

private:
    QHBoxLayout *makeToolRow();
    QToolButton *makeOverlayButton();
    QPushButton *makePaletteButton();
    void chooseSize(const QString &size);
    void showControls();

    Picker m_picker;
    CameraCanvas *m_canvas;
    BinSidebar *m_sidebar;
    QComboBox *m_size;
    QToolButton *m_freeze;
    QToolButton *m_snapshot;
    QPushButton *m_follow;
    QWidget *m_limitsEditor;
    Model m_model = Model::Unknown;
    BackgroundJob m_pictureJob;
};

} // namespace binnacle::srv1
