#pragma once

#include "core/vision/picker.h"

#include <QListWidget>

namespace binnacle {

/// Shows the current bin's samples in a row, each with the share of it that the colour matches. A click on one's cross,
/// or Delete, removes it.
class SampleList final : public QListWidget {
    Q_OBJECT
public:
    explicit SampleList(Picker &picker);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showSamples();
    void remove(int row);

    Picker &m_picker;
    std::tuple<std::vector<ColorSample>, ColorBin, int> m_shown;
};

} // namespace binnacle
