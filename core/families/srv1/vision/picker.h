#pragma once

#include "core/device/api/session.h"
#include "core/families/srv1/tracker/tracker.h"
#include "core/families/srv1/tracker/view.h"
#include "core/families/srv1/vision/fit.h"
#include "core/families/srv1/vision/palette.h"

#include <QPointer>
#include <QUndoStack>

namespace binnacle::srv1 {

/// Holds the picture being worked on, the bins, and the samples that they came from. It needs no robot. With a live
/// one, every finished edit is written to it, and every change on the robot is taken over.
class Picker : public QObject {
    Q_OBJECT

public:
    explicit Picker(QObject *parent = nullptr);

    /// A session of another family counts as none.
    void setSession(Session *session);
    [[nodiscard]] const Session *session() const { return m_session; }
    /// This needs a session.
    [[nodiscard]] const State &robotState() const { return m_session->tracker<Srv1Tracker>().state(); }
    /// Takes in the session's newest picture and bins.
    void follow();

    /// It is null until there is a picture.
    [[nodiscard]] const std::shared_ptr<const View> &view() const { return m_view; }
    /// Returns whether the picture is the session's newest, so that what the robot says is about it.
    [[nodiscard]] bool isCurrent() const { return m_session && !m_isFrozen; }
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }
    void setFrozen(bool isFrozen);
    /// Freezes on a picture that is not the robot's.
    void showStill(Picture picture, const QString &name);
    [[nodiscard]] const QString &stillName() const { return m_stillName; }

    [[nodiscard]] const Palette &palette() const { return m_work.palette; }
    [[nodiscard]] int bin() const { return m_work.bin; }
    [[nodiscard]] const ColorBin &limits() const { return m_work.palette.bins[m_work.bin]; }
    /// Returns the samples of the current bin, oldest first.
    [[nodiscard]] const std::vector<ColorSample> &samples() const { return m_work.samples[m_work.bin]; }
    /// Returns false once the robot has moved on from where the boxes were drawn.
    [[nodiscard]] bool areBoxesInPlace() const { return m_areBoxesInPlace; }
    [[nodiscard]] bool isExact() const { return m_work.isExact; }
    [[nodiscard]] int tolerance() const { return m_work.tolerance; }
    [[nodiscard]] std::optional<ColumnKind> columnKind() const { return m_columnKind; }
    /// Returns the bins that a live robot holds other limits for.
    [[nodiscard]] std::vector<int> binsNotOnRobot() const;
    [[nodiscard]] QUndoStack &undoStack() { return m_undo; }

    void chooseBin(int bin);
    void chooseColumns(std::optional<ColumnKind> kind);

    /// These show at once, and hold the picture still. `finishEdit()` makes them one step of undo, and sends them.
    void clearSamples();
    void addSample(Box box, bool isWanted);
    void moveSample(std::size_t index, Box box);
    void setLimits(const ColorBin &limits);
    void setFit(bool isExact, int tolerance);
    void setName(const QString &name);
    void setPalette(const Palette &palette);
    void finishEdit();
    void cancelEdit();

    /// Sets the starting point, without undo and without sending.
    void restore(const Palette &palette, bool isExact, int tolerance);
    void sendAll();

signals:
    /// The picture, the bins or the samples have changed.
    void changed();

private:
    struct Work {
        bool operator==(const Work &) const = default;

        Palette palette;
        std::array<std::vector<ColorSample>, binCount> samples;
        /// Wandering overwrites bin 0.
        int bin = 1;
        bool isExact = false;
        int tolerance = defaultTolerance;
    };
    class Edit;

    void beginEdit();
    void refit();
    void apply(const Work &before, const Work &after, bool isFresh);
    bool adoptRobotBins(const State &state);
    void sendNext();
    [[nodiscard]] Command commandFor(int bin, bool isFresh) const;
    void sendWatch();
    [[nodiscard]] bool canSend() const;

    QPointer<Session> m_session;
    std::shared_ptr<const View> m_view;
    QString m_stillName;
    bool m_isFrozen = false;
    bool m_areBoxesInPlace = false;
    std::optional<ColumnKind> m_columnKind;

    Work m_work;
    std::optional<Work> m_beforeEdit;
    QUndoStack m_undo;

    std::array<std::optional<ColorBin>, binCount> m_seenOnRobot;
    std::optional<int> m_seenWatched;
    /// One write goes at a time, and only the newest for each bin, so that a slider cannot flood the link.
    std::map<int, Command> m_unsent;
    std::optional<std::pair<int, CommandId>> m_beingSent;
};

} // namespace binnacle::srv1
