#pragma once

#include "core/models/event_model.h"
#include "widgets/common/panel.h"

class QComboBox;
class QToolButton;

namespace binnacle {

struct Bookmark;
class EventView;
class Replay;
class Station;

/// Shows all that has happened to a device, what it has said, and the user's bookmarks. A double click seeks there.
class EventsPanel final : public Panel {
    Q_OBJECT

public:
    explicit EventsPanel(Station &station);

protected:
    void onSessionChanged() override { m_model->clear(); }
    void refresh() override;

private:
    /// Returns the log or recording that the session belongs to, or null.
    [[nodiscard]] Replay *source() const;
    /// Returns the chosen row's bookmark, if it is one that can be changed.
    [[nodiscard]] std::optional<Bookmark> chosenBookmark() const;
    QToolButton *makeBookmarkButton(const QString &iconName, const QString &name, const QString &toolTip, Qt::Key key,
                                    const std::function<void(const Bookmark &)> &act);
    void refreshButtons();

    Station &m_station;
    EventModel *m_model;
    EventView *m_view;
    QComboBox *m_filter;
    QToolButton *m_addButton;
    QToolButton *m_editButton = nullptr;
    QToolButton *m_removeButton = nullptr;
};

} // namespace binnacle
