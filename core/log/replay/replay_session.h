#pragma once

#include "core/device/api/session.h"

#include <QPointer>

namespace binnacle {

class Replay;
struct LogDevice;

/// Shows one device of a log, at the playhead. It has no link and no driver, so it cannot send.
class ReplaySession final : public Session {
    Q_OBJECT

public:
    ReplaySession(Replay &replay, std::size_t index, const LogDevice &device);

    [[nodiscard]] bool isLive() const override { return false; }
    [[nodiscard]] QString sourceName() const override;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] Schema schema() const override;
    [[nodiscard]] Duration timeOffset() const override;
    [[nodiscard]] std::shared_ptr<const Series> series(const SeriesKey &key) override;
    [[nodiscard]] std::shared_ptr<const Series> urgentSeries(const SeriesKey &key) override;
    [[nodiscard]] bool isIndexing() const override;
    [[nodiscard]] bool hasUrgentWork() const override;
    [[nodiscard]] const std::deque<Event> &events() const override;

    CommandId submit(const Command &command) override;
    void hold(const Command & /*command*/) override {}
    void release() override {}

    /// Returns the device's place in its log.
    [[nodiscard]] std::size_t index() const { return m_index; }
    /// While the device is still being recorded, its live session has the longer series.
    void shareSeriesWith(Session *live) { m_live = live; }
    using Session::show;

private:
    Replay &m_replay;
    std::size_t m_index;
    QPointer<Session> m_live;
};

} // namespace binnacle
