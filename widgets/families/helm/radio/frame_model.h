#pragma once

#include "core/families/helm/protocol/frame_text.h"
#include "core/families/helm/tracker/state.h"

#include <QAbstractTableModel>

#include <deque>

namespace binnacle::helm {

/// The logged frames that pass a filter, oldest first.
class FrameModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, PeerColumn, NameColumn, DetailColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void follow(const HelmState &state);
    void clear();
    /// Each word must occur in the row.
    void setFilter(const QString &words, bool showsRoutine);
    [[nodiscard]] std::optional<Payload> payloadAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Timestamp time;
        FrameText text;
    };

    [[nodiscard]] std::vector<Row> rowsFrom(std::size_t first) const;
    void refill();

    FrameLog m_log;
    Shared<Profile> m_profile;
    Role m_role = Role::Helm;
    QStringList m_words;
    bool m_showsRoutine = false;
    std::deque<Row> m_rows;
};

} // namespace binnacle::helm
