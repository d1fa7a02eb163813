#pragma once

#include "core/families/srv1/tracker/view.h"
#include "core/vision/picker.h"

namespace binnacle::srv1 {

/// Picks colours as the robot sees them: in YUV, on its grid. It keeps the robot's bins in step.
class RobotPicker final : public Picker {
    Q_OBJECT
public:
    RobotPicker()
        : Picker(ColorSpace::Yuv)
    {
    }

    /// A session of another family counts as none.
    void setSession(Session *session) override;
    /// This needs a session.
    [[nodiscard]] const State &robotState() const;
    [[nodiscard]] bool isBlackfin() const { return session() && robotState().model == Model::Blackfin; }
    /// It is null until there is a picture.
    [[nodiscard]] std::shared_ptr<const View> view() const { return std::static_pointer_cast<const View>(frame()); }

    [[nodiscard]] Result<Frame> readStill(const QString &path) const override;
    [[nodiscard]] QSize cellCount() const override { return {gridColumns, gridRows}; }
    [[nodiscard]] std::vector<ColorLevels> pictureColors() const override;
    /// The match has no blobs, since the robot's are of another kind.
    [[nodiscard]] ColorMatch matchOf(const ColorBin &limits) const override;
    [[nodiscard]] QString describePixel(QPoint pixel) const override;
    [[nodiscard]] QString describeStream() const override;
    [[nodiscard]] QString staleReason() const override;
    [[nodiscard]] QStringList warnings() const override;

    /// Returns the blobs that the robot should report for the current bin on this picture, in its own coordinates.
    [[nodiscard]] std::vector<Blob> predictedBlobs() const;
    /// These return the robot's own answer, if it is about this bin and as new as the picture.
    [[nodiscard]] const BlobReport *robotBlobs() const;
    [[nodiscard]] const ColumnReport *robotColumns() const;

    [[nodiscard]] std::optional<ColumnKind> columnKind() const { return m_columnKind; }
    [[nodiscard]] int columnBin() const { return m_columnKind == ColumnKind::FloorScan ? 0 : bin(); }
    void chooseColumns(std::optional<ColumnKind> kind);

private:
    [[nodiscard]] std::optional<ColorBin> deviceBin(int bin) const override { return robotState().robot.bins[bin]; }
    [[nodiscard]] bool canSend() const override;
    [[nodiscard]] Command commandFor(int bin, const ColorSample *newSample) const override;
    void onFollowed() override;
    void onBinUsed() override;
    [[nodiscard]] bool isCameraMoving() const override;
    [[nodiscard]] ColorSample takeSample(const QRect &box, bool isWanted) const override;

    [[nodiscard]] bool isAboutThisPicture(Timestamp time) const;
    void sendWatch();

    std::optional<ColumnKind> m_columnKind;
    std::optional<int> m_seenWatched;
    Timestamp m_lastAnswerTime;
};

} // namespace binnacle::srv1
