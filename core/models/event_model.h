#pragma once

#include "core/device/api/session.h"
#include "core/models/table_model.h"

namespace binnacle {

/// Lists all of a session's events, oldest first, with the user's bookmarks among them.
class EventModel final : public TableModel<Event> {
    Q_OBJECT

public:
    enum Column { TimeColumn, SeverityColumn, TextColumn };
    enum class Filter { All, WarningsAndFaults, Faults, Bookmarks };

    /// Makes the row of a bookmark. Its `PayloadRole` is the text as it was given.
    static Event bookmarkEvent(Timestamp time, const QString &text);

    explicit EventModel(QObject *parent = nullptr);

    /// Call `clear()` before following another session. The bookmarks are in time order.
    void follow(const Session &session, const std::vector<Event> &bookmarks = {});
    void clear();
    /// The rows come back with the next `follow()`.
    void setFilter(Filter filter);

private:
    [[nodiscard]] QVariant cellData(const Event &event, int column, int role) const override;
    [[nodiscard]] QString cellText(const Event &event, int column) const;
    [[nodiscard]] bool passesFilter(const Event &event) const;
    void showBookmarks(const std::vector<Event> &bookmarks);
    void insertByTime(const Event &event);

    Filter m_filter = Filter::All;
    Timestamp m_startTime;
    std::size_t m_droppedCount = 0;
    /// This counts the session's dropped events too.
    std::size_t m_readCount = 0;
    std::vector<Event> m_bookmarks;
};

} // namespace binnacle
