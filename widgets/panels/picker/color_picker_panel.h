#pragma once

#include "widgets/panels/picker/picker_panel.h"

class QSpinBox;

namespace binnacle {

/// Picks colours at full resolution and in any space, from a camera, a recording or picture files.
class ColorPickerPanel final : public PickerPanel {
    Q_OBJECT
public:
    explicit ColorPickerPanel(std::unique_ptr<Picker> ownPicker);

    /// Saves the current bin's largest blob in each picture of the open folder.
    void saveFolderBlobs(const QString &path);

private:
    void showControls() override;
    QLayout *makeLightRow();
    QLayout *makeFilterForm();
    void plotBlob();

    QSpinBox *m_leastPixels;
    QSpinBox *m_noiseRadius;
    QLabel *m_blobSummary;
    QPushButton *m_plot;
};

} // namespace binnacle
