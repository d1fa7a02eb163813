#include "widgets/panels/spectrum/spectrum_chart.h"

#include "core/base/text.h"
#include "widgets/common/chart_view.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/common/time_axis.h"

#include <QLineSeries>

#include <cmath>

namespace binnacle {

namespace {

/// The spectrogram's colours cover amplitudes down to this share of the highest.
constexpr double dimmestShare = 0.001;
constexpr double colorKeyWidth = 12;

/// The colours get steadily lighter from 0 to 1, so they can be read in grey too.
QRgb heatColor(double level)
{
    const auto ramp = [level](double from, double to) {
        return int(255 * std::clamp((level - from) / (to - from), 0.0, 1.0));
    };
    return qRgb(ramp(0.1, 0.75), ramp(0.45, 1),
                30 + ramp(0, 0.8) - ramp(0.3, 0.85) * 3 / 4 - ramp(0.3, 0.6) / 4 + ramp(0.85, 1.2));
}

QImage pictureOf(const Spectrum &spectrum, float brightest)
{
    constexpr int rowLimit = 256;
    const int binCount = int(spectrum.amplitudes.size());
    const int binsInRow = std::max(binCount / rowLimit, 1);
    QImage picture(int(spectrum.columns.size()), binCount / binsInRow, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (int x = 0; x < picture.width(); ++x) {
        const std::span<const float> column = spectrum.columns[x];
        for (int row = 0; !column.empty() && row < picture.height(); ++row) {
            const double share =
                std::ranges::max(column.subspan(std::size_t(row) * binsInRow, binsInRow)) / std::max(brightest, 1e-30F);
            picture.setPixel(x, picture.height() - 1 - row,
                             heatColor(1 - std::log(std::max(share, dimmestShare)) / std::log(dimmestShare)));
        }
    }
    return picture;
}

} // namespace

SpectrumChart::SpectrumChart()
    : m_view(new ChartView([this](QPainter &painter) { paintAxes(painter); },
                           [this](QPainter &painter) { paintPeaks(painter); }, this))
    , m_curve(new QLineSeries)
{
    m_view->addSeries(m_curve);
}

void SpectrumChart::showSpectrum(Spectrum spectrum, const QString &unit, Timestamp origin)
{
    m_spectrum = std::move(spectrum);
    m_peaks = m_spectrum.peaks();
    m_unit = unit;
    m_origin = origin;
    m_brightest = 0;
    for (const std::vector<float> &column : m_spectrum.columns)
        m_brightest = column.empty() ? m_brightest : std::max(m_brightest, std::ranges::max(column));
    m_picture = m_spectrum.columns.empty() ? QImage() : pictureOf(m_spectrum, m_brightest);
    QList<QPointF> points;
    for (const float amplitude : m_spectrum.amplitudes)
        points.emplaceBack(double(points.size()) * m_spectrum.stepHz, amplitude);
    layOut();
    m_curve->replace(points);
}

void SpectrumChart::setShowsSpectrogram(bool showsSpectrogram)
{
    m_showsSpectrogram = showsSpectrogram;
    layOut();
}

void SpectrumChart::layOut()
{
    m_view->setGeometry(rect());
    m_curve->setPen(QPen(theme::seriesColor(0), 1));
    m_curve->setVisible(!m_showsSpectrogram);
    // The highest peak's label needs room above it.
    const double highest = m_spectrum.amplitudes.empty() ? 1 : 1.15 * std::ranges::max(m_spectrum.amplitudes);
    m_amplitudeScale = ValueScale::exactly({0, highest}, height() / 40.0, m_unit);
    m_frequencyScale =
        ValueScale::exactly({0, m_spectrum.rateHz / 2}, m_showsSpectrogram ? height() / 40.0 : width() / 90.0, u"Hz"_s);
    const double left = (m_showsSpectrogram ? m_frequencyScale : m_amplitudeScale).gutterWidth();
    m_view->setPlotArea(QRectF(rect()).adjusted(left, 10, m_showsSpectrogram ? -100 : -26, -24));
    m_view->setXRange(m_frequencyScale.lowest, m_frequencyScale.highest);
    m_view->setYRange(m_amplitudeScale.lowest, m_amplitudeScale.highest);
}

void SpectrumChart::paintAxes(QPainter &painter) const
{
    const QRectF area = m_view->plotArea();
    const QColor muted = theme::color(theme::Role::Muted);
    if (m_spectrum.amplitudes.empty())
        return;
    m_frequencyScale.paintLabels(painter, area, m_showsSpectrogram ? Qt::LeftEdge : Qt::BottomEdge, muted);
    if (m_showsSpectrogram) {
        paintSpectrogram(painter);
        return;
    }
    m_frequencyScale.paintGrid(painter, area, Qt::Vertical);
    m_amplitudeScale.paintGrid(painter, area, Qt::Horizontal);
    m_amplitudeScale.paintLabels(painter, area, Qt::LeftEdge, muted);
}

void SpectrumChart::paintSpectrogram(QPainter &painter) const
{
    const QRectF area = m_view->plotArea();
    TimeAxis{m_spectrum.from, m_spectrum.to, area.left(), area.width()}.drawGrid(painter, area, m_origin);
    painter.drawImage(area, m_picture);
    const double keyLeft = area.right() + 8;
    for (int y = 0; y < area.height(); ++y)
        painter.fillRect(QRectF(keyLeft, area.top() + y, colorKeyWidth, 1), QColor(heatColor(1 - y / area.height())));
    painter.setPen(theme::color(theme::Role::Muted));
    for (const double level : {0.0, 1.0 / 3, 2.0 / 3, 1.0}) {
        const QRectF box(keyLeft + colorKeyWidth + 4, area.top() + level * area.height() - 10, 100, 20);
        painter.drawText(box, Qt::AlignVCenter, formatDigits(m_brightest * std::pow(dimmestShare, level), 2, m_unit));
    }
}

void SpectrumChart::paintPeaks(QPainter &painter) const
{
    if (m_showsSpectrogram)
        return;
    const QRectF area = m_view->plotArea();
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(theme::Role::Text));
    std::vector<QRectF> taken;
    for (const Spectrum::Peak &peak : m_peaks) {
        const QString label = formatValue(peak.frequencyHz, peak.frequencyHz < 10 ? 2 : 1, u"Hz"_s);
        QRectF box(QPointF(), QFontMetricsF(painter.font()).size(0, label));
        box.moveBottomLeft({std::max(m_frequencyScale.xOf(peak.frequencyHz, area) - box.width() / 2, area.left()),
                            m_amplitudeScale.yOf(peak.amplitude, area) - 2});
        if (std::ranges::none_of(taken, [&box](const QRectF &other) { return other.intersects(box); }))
            painter.drawText(taken.emplace_back(box), Qt::AlignCenter, label);
    }
}

void SpectrumChart::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void SpectrumChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        layOut();
}

} // namespace binnacle
