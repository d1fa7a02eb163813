#pragma once

#include "core/series/spectrum.h"
#include "widgets/common/value_scale.h"

#include <QImage>
#include <QWidget>

class QLineSeries;

namespace binnacle {

class ChartView;

/// Draws a spectrum as its averaged curve with the peaks labelled, or as a spectrogram.
class SpectrumChart final : public QWidget {
    Q_OBJECT

public:
    SpectrumChart();

    /// Times are labelled from `origin`. A spectrum without amplitudes clears the chart.
    void showSpectrum(Spectrum spectrum, const QString &unit, Timestamp origin);
    void setShowsSpectrogram(bool showsSpectrogram);

    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 100}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void layOut();
    void paintAxes(QPainter &painter) const;
    void paintSpectrogram(QPainter &painter) const;
    void paintPeaks(QPainter &painter) const;

    Spectrum m_spectrum;
    std::vector<Spectrum::Peak> m_peaks;
    QString m_unit;
    Timestamp m_origin;
    QImage m_picture;
    float m_brightest = 0;
    bool m_showsSpectrogram = false;
    ValueScale m_frequencyScale;
    ValueScale m_amplitudeScale;
    ChartView *m_view;
    QLineSeries *m_curve;
};

} // namespace binnacle
