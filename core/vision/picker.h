#pragma once

#include "core/device/api/session.h"
#include "core/vision/color_fit.h"
#include "core/vision/palette.h"
#include "core/vision/video_frame.h"

#include <QPointer>
#include <QUndoStack>

namespace binnacle {

/// Holds the picture being worked on, the bins, and the samples that they came from. It needs no device. A subclass can
/// keep a live one's bins in step: each finished edit is then written to it, and its own changes are taken over.
class Picker : public QObject {
    Q_OBJECT
public:
    using Frame = std::shared_ptr<const VideoFrame>;

    /// With `onlySpace`, every bin is in that space.
    explicit Picker(std::optional<ColorSpace> onlySpace = {});

    virtual void setSession(Session *session);
    [[nodiscard]] Session *session() const { return m_session; }
    /// Takes in the session's newest picture and bins.
    void follow();

    /// It is null until there is a picture.
    [[nodiscard]] const Frame &frame() const { return m_frame; }
    /// Returns whether the picture is the session's newest, so that what the device says is about it.
    [[nodiscard]] bool isCurrent() const { return m_session && !m_isFrozen; }
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }
    void setFrozen(bool isFrozen);
    /// Any thread may call this.
    [[nodiscard]] virtual Result<Frame> readStill(const QString &path) const;
    /// Freezes on a picture from a file.
    void showStill(Frame still, const QString &path);
    [[nodiscard]] const QString &stillPath() const { return m_stillPath; }
    /// The preview changes what is shown and matched, but never what is sampled.
    void setLightPercent(int percent);
    [[nodiscard]] int lightPercent() const { return m_lightPercent; }
    [[nodiscard]] const QImage &shownImage() const { return m_finder.image(); }

    /// Boxes are in cells, which count from the top left. By default each pixel is one.
    [[nodiscard]] virtual QSize cellCount() const { return shownImage().size(); }
    /// Returns a few thousand of the picture's colours, in the current space.
    [[nodiscard]] virtual std::vector<ColorLevels> pictureColors() const;
    [[nodiscard]] virtual ColorMatch matchOf(const ColorBin &limits) const;
    /// Returns the same for the current bin, which is worked out only once.
    [[nodiscard]] const ColorMatch &match() const;
    /// Names the session's series of one of the `largestBlobFields()` of the current bin.
    [[nodiscard]] virtual SeriesKey blobKey(std::string_view field) const;
    [[nodiscard]] virtual QString describePixel(QPoint pixel) const;
    /// Returns the rate of the session's pictures, in a few words.
    [[nodiscard]] virtual QString describeStream() const;
    /// Says why the session's picture is old, if it is.
    [[nodiscard]] virtual QString staleReason() const;
    [[nodiscard]] virtual QStringList warnings() const;

    [[nodiscard]] const Palette &palette() const { return m_work.palette; }
    [[nodiscard]] int bin() const { return m_work.bin; }
    [[nodiscard]] const ColorBin &limits() const { return m_work.palette.bins[m_work.bin]; }
    [[nodiscard]] ColorSpace space() const { return limits().isUsed() ? limits().space : m_work.space; }
    /// Returns the current bin as it would be fitted in that space.
    [[nodiscard]] ColorBin limitsIn(ColorSpace space) const;
    /// Returns the samples of the current bin, oldest first.
    [[nodiscard]] const std::vector<ColorSample> &samples() const { return m_work.fits[m_work.bin].samples; }
    /// Returns false once the camera has moved on from where the box was drawn.
    [[nodiscard]] bool isInView(const ColorSample &sample) const { return sample.sceneId == sceneId(); }
    [[nodiscard]] bool isExact() const { return m_work.isExact; }
    [[nodiscard]] int tolerance() const { return m_work.tolerance; }
    /// Returns the bins that a live device holds other limits for.
    [[nodiscard]] std::vector<int> binsNotOnDevice() const;
    [[nodiscard]] QUndoStack &undoStack() { return m_undo; }

    void chooseBin(int bin);

    /// These show at once, and hold the picture still. `finishEdit()` makes them one step of undo, and sends them.
    void clearSamples();
    /// Unless the samples have just been cleared, this adds to the limits that the bin has, wherever they came from.
    void addSample(const QRect &box, bool isWanted);
    void moveSample(std::size_t index, const QRect &box);
    void removeSample(std::size_t index);
    void setLimits(const ColorBin &limits);
    void setSpace(ColorSpace space);
    void setFit(bool isExact, int tolerance);
    void setBlobFilter(const BlobFilter &filter);
    void setName(const QString &name);
    void setPalette(const Palette &palette);
    void takeDeviceBins();
    void finishEdit();
    void cancelEdit();

    /// Sets the starting point, without undo and without sending.
    void restore(const Palette &palette, bool isExact, int tolerance);
    void sendAll();

signals:
    /// The picture, the bins or the samples have changed.
    void changed();

protected:
    /// Returns what the device is known to hold in a bin.
    [[nodiscard]] virtual std::optional<ColorBin> deviceBin(int /*bin*/) const { return std::nullopt; }
    [[nodiscard]] virtual bool canSend() const { return false; }
    /// Returns the command that writes a bin. `newSample` is the one that its limits have just been fitted to, or null.
    [[nodiscard]] virtual Command commandFor(int /*bin*/, const ColorSample * /*newSample*/) const { return {}; }
    /// These are called at each `follow()`, and before the current bin is chosen or written.
    virtual void onFollowed() {}
    virtual void onBinUsed() {}
    [[nodiscard]] virtual bool isCameraMoving() const { return false; }
    [[nodiscard]] virtual ColorSample takeSample(const QRect &box, bool isWanted) const;

    [[nodiscard]] bool hasOnlyOneSample() const { return samples().size() == 1 && !m_work.fits[bin()].kept; }
    [[nodiscard]] bool isSending() const { return m_beingSent.has_value(); }

private:
    struct Fit {
        bool operator==(const Fit &) const = default;

        std::vector<ColorSample> samples;
        /// The bin had these limits from elsewhere before its first wanted sample.
        std::optional<ColorBin> kept;
        /// The samples gave these limits. Where the bin has others, they were typed, loaded or taken from a device.
        ColorBin result;
    };
    struct Work {
        bool operator==(const Work &) const = default;

        Palette palette;
        std::array<Fit, binCount> fits;
        /// An SRV-1 overwrites bin 0 when it wanders.
        int bin = 1;
        /// An empty bin is filled in this space.
        ColorSpace space = ColorSpace::Hsv;
        bool isExact = false;
        int tolerance = defaultTolerance;
    };
    class Edit;

    [[nodiscard]] QString sceneId() const
    {
        return m_stillPath.isEmpty() ? QString::number(m_sceneCount) : m_stillPath;
    }
    void show(Frame frame);
    /// Returns the current bin's fit, to be changed.
    Fit &beginEdit();
    [[nodiscard]] Fit fitIn(ColorSpace space) const;
    void refit(ColorSpace space);
    [[nodiscard]] Palette inAllowedSpace(Palette palette) const;
    void apply(const Work &before, const Work &after, bool isFresh);
    bool adoptDeviceBins();
    void sendNext();

    std::optional<ColorSpace> m_onlySpace;
    QPointer<Session> m_session;
    Frame m_frame;
    QString m_stillPath;
    int m_sceneCount = 0;
    bool m_isFrozen = false;
    int m_lightPercent = 100;
    mutable BlobFinder m_finder;
    mutable std::optional<std::tuple<ColorBin, BlobFilter, ColorMatch>> m_match;
    Work m_work;
    std::optional<Work> m_beforeEdit;
    QUndoStack m_undo;
    std::array<std::optional<ColorBin>, binCount> m_seenOnDevice;
    /// These bins have been the same here and on the device, so that a change there is meant for here too.
    std::array<bool, binCount> m_isInStep{};
    /// One write goes at a time, and only the newest for each bin, so that a slider cannot flood the link.
    std::map<int, Command> m_unsent;
    std::optional<std::pair<int, CommandId>> m_beingSent;
};

} // namespace binnacle
