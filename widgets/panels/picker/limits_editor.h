#pragma once

#include "core/vision/picker.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace binnacle {

class Histogram;

/// Shows the six limits of the current bin, each as a number and on a histogram.
class LimitsEditor : public QWidget {
    Q_OBJECT
public:
    explicit LimitsEditor(Picker &picker);

private:
    void showLimits();
    void nameChannels();

    Picker &m_picker;
    std::optional<ColorSpace> m_namedSpace;
    std::array<QLabel *, colorChannelCount> m_names{};
    std::array<Histogram *, colorChannelCount> m_histograms{};
    std::array<QSpinBox *, 6> m_limits{};
};

} // namespace binnacle
