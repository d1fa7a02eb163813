#include "core/vision/picker.h"

#include "core/vision/image_file.h"
#include "core/vision/largest_blob.h"

namespace binnacle {
namespace {

bool matchAlike(const ColorBin &one, const ColorBin &other)
{
    return one == other || (!one.isUsed() && !other.isUsed());
}

} // namespace

class Picker::Edit final : public QUndoCommand {
public:
    Edit(Picker &picker, Work before, Work after)
        : m_picker(picker)
        , m_before(std::move(before))
        , m_after(std::move(after))
    {
    }

    void undo() override { m_picker.apply(m_after, m_before, false); }
    void redo() override { m_picker.apply(m_before, m_after, std::exchange(m_isFresh, false)); }

private:
    Picker &m_picker;
    Work m_before;
    Work m_after;
    bool m_isFresh = true;
};

Picker::Picker(std::optional<ColorSpace> onlySpace)
    : m_onlySpace(onlySpace)
{
    m_work.space = onlySpace.value_or(m_work.space);
    m_undo.setUndoLimit(100);
}

void Picker::setSession(Session *session)
{
    if (m_session)
        m_session->disconnect(this);
    cancelEdit();
    m_session = session;
    m_seenOnDevice = {};
    m_isInStep = {};
    m_unsent.clear();
    m_beingSent.reset();
    m_match.reset();
    // An open picture outlasts a camera that goes, but must not hide one that comes.
    if (session)
        m_stillPath.clear();
    if (m_stillPath.isEmpty()) {
        show(nullptr);
        m_isFrozen = false;
    }
    if (m_session) {
        connect(session, &Session::replied, this, [this](const Reply &reply) {
            if (m_beingSent && m_beingSent->second == reply.command) {
                m_beingSent.reset();
                sendNext();
            }
        });
    }
    emit changed();
}

void Picker::follow()
{
    if (!m_session || m_beforeEdit)
        return;
    bool hasChanged = adoptDeviceBins();
    onFollowed();
    if (const Frame newest = m_session->presentation<VideoFrame>(); !m_isFrozen && newest != m_frame) {
        show(newest);
        m_sceneCount += isCameraMoving() ? 1 : 0;
        hasChanged = true;
    }
    if (hasChanged)
        emit changed();
}

void Picker::show(Frame frame)
{
    if (!frame || !m_frame || frame->image.size() != m_frame->image.size())
        ++m_sceneCount;
    m_frame = std::move(frame);
    m_finder = BlobFinder(m_frame ? withBrightness(m_frame->image, m_lightPercent) : QImage());
    m_match.reset();
}

// What the user has made or named is never replaced by whatever a device happens to hold, nor wiped by its restart.
bool Picker::adoptDeviceBins()
{
    bool hasChanged = false;
    for (int bin = 0; bin < binCount; ++bin) {
        const std::optional<ColorBin> onDevice = deviceBin(bin);
        const bool isOurs = m_unsent.contains(bin) || (m_beingSent && m_beingSent->first == bin);
        if (isOurs || !onDevice || std::exchange(m_seenOnDevice[bin], onDevice) == onDevice)
            continue;
        ColorBin &own = m_work.palette.bins[bin];
        const bool isFree = !own.isUsed() && m_work.palette.names[bin].isEmpty();
        m_isInStep[bin] = onDevice->isUsed() && (m_isInStep[bin] || isFree || own == *onDevice);
        if (m_isInStep[bin])
            own = *onDevice;
        hasChanged = true;
    }
    return hasChanged;
}

void Picker::setFrozen(bool isFrozen)
{
    m_isFrozen = isFrozen;
    if (!isFrozen && !std::exchange(m_stillPath, {}).isEmpty())
        show(nullptr);
    follow();
    emit changed();
}

Result<Picker::Frame> Picker::readStill(const QString &path) const
{
    return readImage(path).map([](const QImage &image) -> Frame { return std::make_shared<VideoFrame>(image); });
}

void Picker::showStill(Frame still, const QString &path)
{
    finishEdit();
    m_stillPath = path;
    m_isFrozen = true;
    show(std::move(still));
    emit changed();
}

void Picker::setLightPercent(int percent)
{
    m_lightPercent = percent;
    show(m_frame);
    emit changed();
}

std::vector<ColorLevels> Picker::pictureColors() const
{
    return m_frame ? ColorPlanes::of(shownImage().scaled(96, 64), space()).colors() : std::vector<ColorLevels>();
}

ColorMatch Picker::matchOf(const ColorBin &limits) const
{
    return m_finder.find(limits, palette().blobFilter);
}

const ColorMatch &Picker::match() const
{
    if (!m_match || std::get<ColorBin>(*m_match) != limits() || std::get<BlobFilter>(*m_match) != palette().blobFilter)
        m_match = {limits(), palette().blobFilter, m_frame && limits().isUsed() ? matchOf(limits()) : ColorMatch()};
    return std::get<ColorMatch>(*m_match);
}

SeriesKey Picker::blobKey(std::string_view field) const
{
    return largestBlobKey(field, limits(), palette().blobFilter);
}

QString Picker::describePixel(QPoint pixel) const
{
    QString text = u"x %1, y %2 "_s.arg(pixel.x()).arg(pixel.y());
    const ColorLevels levels = levelsOf(shownImage().pixel(pixel), space());
    for (int channel = 0; channel < colorChannelCount; ++channel)
        text += u"  %1 %2"_s.arg(channelName(space(), channel)).arg(levels[channel]);
    return text;
}

QString Picker::describeStream() const
{
    return m_session->tracker().summary(m_session->now()).text;
}

QString Picker::staleReason() const
{
    const bool isStale = !m_session->tracker().isLinkOpen()
        || m_session->tracker().summary(m_session->now()).contact == Summary::Contact::Stale;
    return isStale ? tr("No new picture") : QString();
}

QStringList Picker::warnings() const
{
    QStringList overlapped;
    for (int other = 0; other < binCount; ++other) {
        if (other != bin() && limits().overlaps(palette().bins[other]))
            overlapped << QString::number(other);
    }
    return overlapped.isEmpty() ? QStringList() : QStringList{tr("Overlaps bin %1.").arg(overlapped.join(u", "_s))};
}

void Picker::chooseBin(int bin)
{
    finishEdit();
    m_work.bin = bin;
    m_work.fits[bin].samples = fitIn(space()).samples;
    onBinUsed();
    emit changed();
}

Picker::Fit &Picker::beginEdit()
{
    if (!m_beforeEdit)
        m_beforeEdit = m_work;
    return m_work.fits[bin()];
}

void Picker::clearSamples()
{
    beginEdit() = {.result = limits()};
}

void Picker::addSample(const QRect &box, bool isWanted)
{
    Fit &fit = beginEdit();
    if (limits() != fit.result) {
        fit.kept = limits().isUsed() ? std::optional(limits()) : std::nullopt;
        std::erase_if(fit.samples, [](const ColorSample &sample) { return sample.isWanted; });
    }
    fit.samples.push_back({box, isWanted});
    moveSample(fit.samples.size() - 1, box);
}

ColorSample Picker::takeSample(const QRect &box, bool isWanted) const
{
    return ColorSample::of(m_frame->image, box, isWanted, space());
}

void Picker::moveSample(std::size_t index, const QRect &box)
{
    const QRect inside = box & QRect(QPoint(), cellCount());
    if (!m_frame || index >= samples().size() || inside.isEmpty())
        return;
    ColorSample &sample = beginEdit().samples[index];
    sample = takeSample(inside, sample.isWanted);
    sample.sceneId = sceneId();
    refit(space());
}

void Picker::removeSample(std::size_t index)
{
    Fit &fit = beginEdit();
    fit.samples.erase(fit.samples.begin() + std::ptrdiff_t(index));
    const ColorSpace before = space();
    if (limits() == fit.result)
        m_work.palette.bins[bin()] = fit.result = {};
    refit(before);
}

void Picker::setSpace(ColorSpace space)
{
    beginEdit();
    m_work.palette.bins[bin()] = limitsIn(space);
    m_work.space = space;
    m_work.fits[bin()] = fitIn(space);
    emit changed();
}

void Picker::setFit(bool isExact, int tolerance)
{
    beginEdit();
    m_work.isExact = isExact;
    m_work.tolerance = tolerance;
    refit(space());
}

Picker::Fit Picker::fitIn(ColorSpace space) const
{
    Fit fit = m_work.fits[bin()];
    std::vector<ColorLevels> extremes;
    for (ColorSample &sample : fit.samples) {
        if (!sample.pixels.isNull())
            sample.colors = ColorPlanes::of(sample.pixels, space).colors();
        if (sample.isWanted)
            std::ranges::copy(sample.colors, std::back_inserter(extremes));
    }
    if (fit.kept) {
        fit.kept = convertedBin(*fit.kept, space, m_frame ? m_frame->image : QImage());
        for (const auto end : {&Range::min, &Range::max})
            std::ranges::transform(fit.kept->ranges, extremes.emplace_back().begin(), end);
    }
    if (!extremes.empty())
        fit.result = isExact() ? ColorBin::around(extremes) : *fitBin(fit.samples, tolerance(), space, fit.kept);
    else
        fit.result = {};
    return fit;
}

ColorBin Picker::limitsIn(ColorSpace space) const
{
    if (const ColorBin fitted = fitIn(space).result;
        space != this->space() && fitted.isUsed() && limits() == m_work.fits[bin()].result)
        return fitted;
    return convertedBin(limits(), space, m_frame ? m_frame->image : QImage());
}

void Picker::refit(ColorSpace space)
{
    const Fit &fit = m_work.fits[bin()] = fitIn(space);
    if (fit.result.isUsed())
        m_work.palette.bins[bin()] = fit.result;
    emit changed();
}

void Picker::setLimits(const ColorBin &limits)
{
    beginEdit();
    m_work.palette.bins[bin()] = limits;
    emit changed();
}

void Picker::setBlobFilter(const BlobFilter &filter)
{
    beginEdit();
    m_work.palette.blobFilter = filter;
    emit changed();
}

void Picker::setName(const QString &name)
{
    beginEdit();
    m_work.palette.names[bin()] = printable(name).trimmed().left(Palette::nameLimit);
    emit changed();
}

Palette Picker::inAllowedSpace(Palette palette) const
{
    for (ColorBin &limits : palette.bins)
        limits = convertedBin(limits, m_onlySpace.value_or(limits.space), m_frame ? m_frame->image : QImage());
    return palette;
}

void Picker::setPalette(const Palette &palette)
{
    beginEdit();
    m_work.palette = inAllowedSpace(palette);
    m_work.fits = {};
    emit changed();
}

void Picker::takeDeviceBins()
{
    const std::vector<int> differing = binsNotOnDevice();
    beginEdit();
    for (const int bin : differing)
        m_work.palette.bins[bin] = *deviceBin(bin);
    emit changed();
}

void Picker::finishEdit()
{
    if (const std::optional<Work> before = std::exchange(m_beforeEdit, std::nullopt); before && *before != m_work)
        m_undo.push(new Edit(*this, *before, m_work));
}

void Picker::cancelEdit()
{
    if (const std::optional<Work> before = std::exchange(m_beforeEdit, std::nullopt)) {
        m_work = *before;
        emit changed();
    }
}

void Picker::restore(const Palette &palette, bool isExact, int tolerance)
{
    m_work = {inAllowedSpace(palette), {}, bin(), m_work.space, isExact, tolerance};
    m_seenOnDevice = {};
    m_isInStep = {};
    emit changed();
}

// This applies only the bins that the edit touched, so that undo leaves alone what the device or the console has set
// since.
void Picker::apply(const Work &before, const Work &after, bool isFresh)
{
    const Bins present = m_work.palette.bins;
    m_work = after;
    const bool isRefit =
        before.fits != after.fits || before.isExact != after.isExact || before.tolerance != after.tolerance;
    for (int bin = 0; bin < binCount; ++bin) {
        const std::vector<ColorSample> &taken = after.fits[bin].samples;
        if (before.palette.bins[bin] == after.palette.bins[bin] && before.fits[bin].samples == taken) {
            m_work.palette.bins[bin] = present[bin];
        } else if (canSend()) {
            const auto newest = std::ranges::find(taken.rbegin(), taken.rend(), true, &ColorSample::isWanted);
            const bool isNew =
                isFresh && isRefit && newest != taken.rend() && isInView(*newest) && m_stillPath.isEmpty();
            m_unsent[bin] = commandFor(bin, isNew ? &*newest : nullptr);
        }
    }
    sendNext();
    emit changed();
}

std::vector<int> Picker::binsNotOnDevice() const
{
    std::vector<int> differing;
    for (int bin = 0; bin < binCount && canSend() && !m_beingSent && !m_beforeEdit; ++bin) {
        const std::optional<ColorBin> onDevice = deviceBin(bin);
        if (onDevice && onDevice == m_seenOnDevice[bin] && !matchAlike(*onDevice, m_work.palette.bins[bin]))
            differing.push_back(bin);
    }
    return differing;
}

void Picker::sendAll()
{
    for (const int bin : binsNotOnDevice())
        m_unsent[bin] = commandFor(bin, nullptr);
    sendNext();
}

void Picker::sendNext()
{
    if (m_beingSent || m_unsent.empty() || !m_session)
        return;
    const auto next = m_unsent.extract(m_unsent.contains(bin()) ? bin() : m_unsent.begin()->first);
    if (next.key() == bin())
        onBinUsed();
    m_isInStep[next.key()] = true;
    m_beingSent = {next.key(), m_session->submit(next.mapped())};
}

} // namespace binnacle
