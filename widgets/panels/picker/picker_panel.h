#pragma once

#include "core/base/background_job.h"
#include "core/vision/threshold_code.h"
#include "widgets/common/panel.h"
#include "widgets/panels/picker/bin_sidebar.h"
#include "widgets/panels/picker/picker_canvas.h"

class QMenu;
class QToolButton;

namespace binnacle {

/// This is the base of the panels that show video and pick colours from it.
class PickerPanel : public Panel {
    Q_OBJECT
public:
    ~PickerPanel() override;

    [[nodiscard]] Picker &picker() const { return *m_picker; }
    [[nodiscard]] PickerCanvas &canvas() const { return *m_canvas; }

    /// The other pictures of its folder can then be stepped through. A folder opens at its first picture.
    void openPicture(const QString &path);
    /// Saves the picture exactly as the device sent it.
    void saveSnapshot(const QString &path, const Picker::Frame &frame);
    void openPalette(const QString &path);
    void savePalette(const QString &path);
    /// Returns the current bin as code.
    [[nodiscard]] QString code(CodeFormat format) const;

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    using OverlayFactory = std::function<std::unique_ptr<Overlays>(const Picker &)>;

    PickerPanel(std::unique_ptr<Picker> picker, const OverlayFactory &makeOverlays, const QString &emptyText);

    void resizeEvent(QResizeEvent *event) override;
    void onSessionChanged() override;
    void refresh() override;
    /// This is called whenever the picker or the session has changed.
    virtual void showControls();

    /// One of the choices is always ticked, and the first is to begin with.
    static void addChoices(QMenu *menu, const QStringList &labels, const std::function<void(int)> &onChosen);
    /// Adds a way to copy the current bin to the Copy menu.
    void addCopy(const QString &label, const std::function<QString()> &makeText);

    /// A subclass adds its own controls to these.
    [[nodiscard]] BinSidebar &sidebar() const { return *m_sidebar; }
    [[nodiscard]] QHBoxLayout &toolRow() const { return *m_toolRow; }
    [[nodiscard]] QVBoxLayout &pictureColumn() const { return *m_pictureColumn; }
    [[nodiscard]] QMenu &overlayMenu() const { return *m_overlayMenu; }
    [[nodiscard]] QMenu &paletteMenu() const { return *m_paletteMenu; }
    /// Returns the pictures in the folder of the one that is open.
    [[nodiscard]] const QStringList &folderPictures() const { return m_folderPictures; }

private:
    QToolButton *makeTool(const QString &iconName, const QString &name, const QString &toolTip,
                          const std::function<void()> &onClicked);
    void fillToolRow();
    QToolButton *makeOpenButton();
    QToolButton *makeOverlayButton();
    QToolButton *makePaletteButton();
    void fillCopyMenu();
    void stepPicture(int step);

    std::unique_ptr<Picker> m_picker;
    PickerCanvas *m_canvas;
    BinSidebar *m_sidebar;
    QWidget *m_limitsEditor;
    QHBoxLayout *m_toolRow;
    QVBoxLayout *m_pictureColumn;
    QPushButton *m_copy;
    QMenu *m_saveCodeMenu = nullptr;
    QMenu *m_overlayMenu = nullptr;
    QMenu *m_paletteMenu = nullptr;
    QToolButton *m_freeze = nullptr;
    QToolButton *m_snapshot = nullptr;
    std::array<QToolButton *, 2> m_stepButtons{};
    QStringList m_folderPictures;
    BackgroundJob m_pictureJob;
};

} // namespace binnacle
