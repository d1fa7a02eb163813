#include "core/series/spectrum.h"

#include "core/base/text.h"
#include "core/series/statistics.h"

#include <QLocale>

#include <kissfft/kissfft.hh>

#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace binnacle {

namespace {

/// Without padding, a tone between two bins would read up to 15 % low. With this much it is 1 %.
constexpr std::size_t padding = 4;
constexpr double negligibleShare = 0.05;

Duration lengthOf(std::size_t sampleCount, double rateHz)
{
    return fromSeconds(double(sampleCount) / rateHz);
}

/// Gives the squared amplitudes of one window of samples.
class WindowTransform {
public:
    explicit WindowTransform(std::size_t size)
        : m_weights(size)
        , m_input(padding * size)
        , m_output(m_input.size() / 2)
        , m_fft(m_output.size(), false)
    {
        // The weights of a Hann window add up to half its size, and a sine wave's amplitude is split over two bins.
        for (std::size_t i = 0; i < size; ++i)
            m_weights[i] = std::pow(std::sin(std::numbers::pi * double(i) / double(size)), 2) * 4 / double(size);
    }

    [[nodiscard]] std::size_t binCount() const { return m_output.size(); }

    void transform(std::span<const float> values)
    {
        const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
        for (std::size_t i = 0; i < values.size(); ++i)
            m_input[i] = (values[i] - mean) * m_weights[i];
        m_fft.transform_real(m_input.data(), m_output.data());
        // kissfft keeps the highest frequency in the imaginary part of the lowest.
        m_output[0].imag(0);
    }

    void addPowerTo(std::vector<float> &sums) const
    {
        sums.resize(binCount());
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += float(std::norm(m_output[i]));
    }

private:
    std::vector<double> m_weights;
    std::vector<double> m_input;
    std::vector<std::complex<double>> m_output;
    kissfft<double> m_fft;
};

void turnIntoAmplitudes(std::vector<float> &powerSums, std::size_t count)
{
    for (float &each : powerSums)
        each = std::sqrt(each / float(count));
}

/// Returns the runs that are long enough, and have the rate of most samples.
std::vector<const SampleRun *> usableRuns(const std::vector<SampleRun> &runs)
{
    std::vector<double> rates;
    for (const SampleRun &run : runs)
        rates.insert(rates.end(), run.values.size() / Spectrum::shortestWindow, run.rateHz);
    const double usualHz = medianOf(rates);
    std::vector<const SampleRun *> usable;
    for (const SampleRun &run : runs) {
        if (run.values.size() >= Spectrum::shortestWindow && std::abs(run.rateHz / usualHz - 1) < 0.02)
            usable.push_back(&run);
    }
    return usable;
}

/// A run that is shorter than the window is left out, so the window must fit nearly all of them.
std::size_t windowSizeFor(const std::vector<const SampleRun *> &runs)
{
    const auto countInRunsOf = [&runs](std::size_t leastSize) {
        std::size_t count = 0;
        for (const SampleRun *run : runs)
            count += run->values.size() >= leastSize ? run->values.size() : 0;
        return double(count);
    };
    std::size_t size = Spectrum::longestWindow;
    while (countInRunsOf(size) < (1 - negligibleShare) * countInRunsOf(0))
        size /= 2;
    return size;
}

} // namespace

SampleRuns SampleRuns::of(const Series &series, double scale, Timestamp from, Timestamp to)
{
    const std::size_t first = series.countUpTo(from - 1us);
    const std::size_t end = series.countUpTo(to);
    std::vector<double> stepsS;
    for (std::size_t i = first + 1; i < end; ++i)
        stepsS.push_back(toSeconds(series[i].time - series[i - 1].time));
    const double usualS = medianOf(stepsS);
    const auto isUneven = [usualS](double stepS) { return std::abs(stepS - usualS) > usualS / 4; };
    SampleRuns found{{}, double(std::ranges::count_if(stepsS, isUneven)) / std::max(double(stepsS.size()), 1.0)};
    for (std::size_t i = first; i < end; ++i) {
        if (!std::isfinite(series[i].value))
            continue;
        if (i == first || !std::isfinite(series[i - 1].value) || stepsS[i - first - 1] > 3 * usualS)
            found.runs.push_back({series[i].time});
        SampleRun &run = found.runs.back();
        if (series[i].time > run.start)
            run.rateHz = double(run.values.size()) / toSeconds(series[i].time - run.start);
        run.values.push_back(float(series[i].value * scale));
    }
    return found;
}

Result<Spectrum> Spectrum::of(const SampleRuns &samples)
{
    std::vector<const SampleRun *> runs = usableRuns(samples.runs);
    std::size_t allCount = 0;
    std::size_t longestCount = 0;
    for (const SampleRun &run : samples.runs) {
        allCount += run.values.size();
        longestCount = std::max(longestCount, run.values.size());
    }
    if (runs.empty())
        return fail(Text::tr("A spectrum needs %1 valid samples in a row, with no pause. The longest run here has %2.")
                        .arg(shortestWindow)
                        .arg(longestCount));
    const std::size_t size = windowSizeFor(runs);
    std::erase_if(runs, [size](const SampleRun *run) { return run->values.size() < size; });
    double sampleCount = 0;
    Spectrum spectrum{.unevenShare = samples.unevenShare, .windowSize = size, .from = runs.front()->start};
    for (const SampleRun *run : runs) {
        sampleCount += double(run->values.size());
        spectrum.rateHz += run->rateHz * double(run->values.size());
        spectrum.from = std::min(spectrum.from, run->start);
        spectrum.to = std::max(spectrum.to, run->start + lengthOf(run->values.size(), run->rateHz));
    }
    spectrum.rateHz /= sampleCount;
    spectrum.leftOutShare = 1 - sampleCount / double(allCount);
    spectrum.stepHz = spectrum.rateHz / double(padding * size);
    const double spanS = toSeconds(spectrum.to - spectrum.from);
    spectrum.columns.resize(std::size_t(std::clamp(spanS * spectrum.rateHz / double(size), 1.0, double(columnLimit))));

    WindowTransform window(size);
    std::vector<std::size_t> counts(spectrum.columns.size());
    for (const SampleRun *run : runs) {
        for (std::size_t start = 0; start + size <= run->values.size(); start += size / 2) {
            const Timestamp middle = run->start + lengthOf(start + size / 2, run->rateHz);
            const auto column = std::size_t(toSeconds(middle - spectrum.from) / spanS * double(counts.size()));
            window.transform(std::span(run->values).subspan(start, size));
            window.addPowerTo(spectrum.amplitudes);
            window.addPowerTo(spectrum.columns.at(column));
            ++counts[column];
        }
    }
    turnIntoAmplitudes(spectrum.amplitudes, std::reduce(counts.begin(), counts.end()));
    for (std::size_t column = 0; column < counts.size(); ++column)
        turnIntoAmplitudes(spectrum.columns[column], counts[column]);
    if (!std::ranges::all_of(spectrum.amplitudes, [](float each) { return std::isfinite(each); }))
        return fail(Text::tr("The values are too large for a spectrum."));
    return spectrum;
}

std::vector<Spectrum::Peak> Spectrum::peaks() const
{
    constexpr std::size_t peakLimit = 4;
    // The main lobe of a Hann window reaches two bins to either side.
    constexpr std::size_t lobe = 2 * padding;
    const double floor = 2 * medianOf({amplitudes.begin(), amplitudes.end()});
    std::vector<Peak> found;
    for (std::size_t i = lobe; i + 1 < amplitudes.size(); ++i) {
        // A motor whose speed wanders makes a hump, which is the wider the higher its frequency.
        const std::size_t reach = std::max(lobe, i / 10);
        const auto around = amplitudes.begin() + std::ptrdiff_t(i - std::min(i, reach));
        const auto aroundEnd = amplitudes.begin() + std::ptrdiff_t(std::min(i + reach, amplitudes.size()));
        const double height = amplitudes[i];
        if (height <= floor || &*std::max_element(around, aroundEnd) != &amplitudes[i])
            continue;
        // A parabola through the three highest points places the peak between them.
        const double below = amplitudes[i - 1];
        const double above = amplitudes[i + 1];
        const double shift = (below - above) / (2 * (below - 2 * height + above));
        found.push_back({(double(i) + shift) * stepHz, height - (below - above) * shift / 4});
    }
    std::ranges::sort(found, std::greater(), &Peak::amplitude);
    const double lowest = found.empty() ? 0 : found.front().amplitude / 10;
    std::erase_if(found, [lowest](const Peak &peak) { return peak.amplitude < lowest; });
    found.resize(std::min(found.size(), peakLimit));
    return found;
}

QString Spectrum::warning() const
{
    // Propellers and motors shake at about 40 to 400 Hz.
    constexpr double slowestTrustedHz = 400;
    QStringList reasons;
    if (leftOutShare > negligibleShare)
        reasons << Text::tr("%1 % of the samples are left out, because they came in short bursts or at another rate.")
                       .arg(qRound(100 * leftOutShare));
    if (unevenShare > negligibleShare)
        reasons << Text::tr("%1 % of the samples came at uneven times, so do not trust the frequencies or the heights.")
                       .arg(qRound(100 * unevenShare));
    if (rateHz < slowestTrustedHz)
        reasons << Text::tr(
                       "At %1 samples a second, anything faster than %2 Hz, such as a motor, may appear at a false "
                       "frequency.")
                       .arg(QLocale().toString(rateHz, 'g', 3), QLocale().toString(rateHz / 2, 'g', 3));
    return reasons.join(u' ');
}

} // namespace binnacle
