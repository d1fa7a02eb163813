#pragma once

#include "core/station/station.h"

#include <QAbstractListModel>

namespace binnacle {

/// Lists the live devices, and after them those of the open logs.
class DeviceListModel final : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { KindRole = Qt::UserRole, StatusRole, HealthRole, HasKeysRole, AdviceRole };
    enum class Health { Waiting, Good, Stale, Fault, InLog };

    explicit DeviceListModel(Station &station, QObject *parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Session *sessionAt(const QModelIndex &index) const;
    /// The rows otherwise follow their sessions five times a second.
    void refresh();

private:
    struct Row {
        bool operator==(const Row &) const = default;

        QPointer<Session> session;
        QString status;
        QString advice;
        Health health = Health::Waiting;
        bool hasKeys = false;
    };

    [[nodiscard]] Row describe(Session *session) const;
    void rebuild();

    Station &m_station;
    std::vector<Row> m_rows;
    QTimer m_refreshTimer;
};

} // namespace binnacle
