#pragma once

#include "core/log/replay/replay.h"

#include <QMap>

namespace binnacle {

/// Puts the recording of the live devices and every open log under one playhead, with their starts aligned
/// unless a log is delayed. It keeps the clock of its first source.
class Timeline final : public QObject {
    Q_OBJECT

public:
    /// The recording may be null.
    void setRecording(std::shared_ptr<Replay> recording);
    /// A log of the same source name is replaced.
    void addLog(std::shared_ptr<Replay> log);
    void removeLog(const QString &sourceName);

    [[nodiscard]] Replay *recording() const { return m_recording.get(); }
    [[nodiscard]] std::vector<Replay *> logs() const;
    /// Returns the recording, if there is one, and then the logs.
    [[nodiscard]] std::vector<Replay *> sources() const;

    /// Returns null if there is no such source. The recording has an empty name.
    [[nodiscard]] Replay *sourceNamed(const QString &sourceName) const;

    /// Returns how long after the timeline's start a source begins.
    [[nodiscard]] Duration delayOf(const QString &sourceName) const { return m_delays.value(sourceName); }
    /// The delays are by source name, and a log without one has none. Only their differences count.
    void setDelays(const QMap<QString, Duration> &delays);
    /// Moves one log against the others.
    void shiftLog(const QString &sourceName, Duration shift);
    /// Returns whether a log has been shifted since the delays were last set.
    [[nodiscard]] bool isShifted() const { return m_isShifted; }

    /// The user has marked this stretch, to measure or analyse it.
    [[nodiscard]] std::optional<TimeRange> selection() const { return m_selection; }
    void setSelection(std::optional<TimeRange> selection);

    /// Returns the source names of the logs that end before the playhead.
    [[nodiscard]] QStringList endedLogNames() const;

    [[nodiscard]] bool hasData() const;
    [[nodiscard]] TimeRange span() const { return m_span; }
    /// Returns the stretches in which no source has anything.
    [[nodiscard]] std::vector<TimeRange> gaps() const;
    /// Returns whether every source has been indexed to its end, which a running recording never is.
    [[nodiscard]] bool isComplete() const;
    /// Returns whether the sessions show the playhead, and their series are whole.
    [[nodiscard]] bool isSettled() const;

    /// While the timeline is live, the playhead follows the end of the recording.
    [[nodiscard]] bool isLive() const { return m_isLive; }
    void setLive(bool isLive);
    [[nodiscard]] Timestamp position() const { return std::min(m_span.from + m_elapsed, m_span.to); }
    void seek(Timestamp time);
    /// The playhead gets there as soon as a log has been indexed that far.
    void seekFromStart(Duration elapsed);

    /// These two search in the background, one at a time. A seek meanwhile cancels the step.
    void stepRecord(Direction direction);
    void stepVideoFrame(Direction direction);
    void stepEvent(Direction direction);

signals:
    /// A source has come or gone, or the timeline has become or ceased to be live.
    void sourcesChanged();
    void sessionsChanged();
    /// The timeline has taken another source's clock, so times that were read from it before no longer hold.
    void originChanged();
    void overviewChanged();
    void positionChanged();
    void selectionChanged();
    void delaysChanged();

private:
    /// Looks through one source from a time on its own clock. It runs on another thread.
    struct Search {
        Duration timeOffset;
        std::function<std::optional<Timestamp>(Timestamp from, Direction, const std::stop_token &)> find;
    };

    void adopt(Replay *added, Replay *removed);
    void applyDelays(const QMap<QString, Duration> &delays);
    void alignSources();
    void moveSources(bool evenIfUnchanged);
    void stepToNearest(const std::vector<Search> &searches, Direction direction);

    std::shared_ptr<Replay> m_recording;
    std::vector<std::shared_ptr<Replay>> m_logs;
    QMap<QString, Duration> m_delays;
    std::optional<TimeRange> m_selection;
    TimeRange m_span;
    Duration m_elapsed{};
    bool m_isShifted = false;
    bool m_isLive = true;
    BackgroundJob m_stepJob;
};

} // namespace binnacle
