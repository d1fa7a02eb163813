#pragma once

#include "core/flight/reading/mode_history.h"
#include "core/log/replay/timeline.h"

namespace binnacle {

/// Keeps the flight modes of the first vehicle of each of the timeline's sessions. A log is asked for them only once
/// it has been indexed, so that it opens no slower.
class TimelineModes final : public QObject {
    Q_OBJECT

public:
    explicit TimelineModes(const Timeline &timeline);

    /// Returns null for a session of which no mode or arming is known.
    [[nodiscard]] const ModeHistory *find(const Session &session) const;

signals:
    void changed();

private:
    void followSources();
    void follow(Session &session);

    const Timeline &m_timeline;
    /// A session that has not heard a vehicle yet has no history.
    std::map<const Session *, std::optional<ModeHistory>> m_histories;
};

} // namespace binnacle
