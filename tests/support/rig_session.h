#pragma once

#include "core/device/api/session.h"
#include "tests/support/rig.h"

namespace binnacle::test {

/// Lets a panel be tested on a `Rig`: commands go straight to it, and the panel sees it at each `sync()`.
class RigSession final : public Session {
public:
    RigSession(const Family &family, Rig &rig);

    /// Runs the rig, then shows its state.
    void sync(Duration runFor = 0s);
    /// Makes the session pose as the past.
    void setLive(bool isLive) { m_isLive = isLive; }

    [[nodiscard]] bool isLive() const override { return m_isLive; }
    [[nodiscard]] std::shared_ptr<const Series> series(const SeriesKey &key) override;
    [[nodiscard]] const std::deque<Event> &events() const override { return m_events; }
    CommandId submit(const Command &command) override;
    void hold(const Command &command) override { submit(command); }
    void release() override;

    /// The text of each command submitted.
    QStringList submitted;

private:
    void fill(const SeriesKey &key, Series &series) const;

    Rig &m_rig;
    std::shared_ptr<const Presentation> m_presentation;
    std::map<SeriesKey, std::shared_ptr<Series>> m_series;
    std::deque<Event> m_events;
    std::vector<CommandId> m_unanswered;
    bool m_isLive = true;
};

} // namespace binnacle::test
