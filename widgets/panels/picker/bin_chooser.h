#pragma once

#include "core/vision/picker.h"

#include <QWidget>

class QAbstractButton;

namespace binnacle {

/// Shows a swatch for each of the sixteen bins.
class BinChooser : public QWidget {
    Q_OBJECT

public:
    explicit BinChooser(Picker &picker, QWidget *parent = nullptr);

private:
    void showPalette();

    Picker &m_picker;
    std::array<QAbstractButton *, binCount> m_swatches{};
    std::optional<Palette> m_shown;
};

} // namespace binnacle
