#pragma once

#include "core/station/device_list_model.h"

#include <QListView>

namespace binnacle {

/// Shows every device with its state in words, and which one has the keys.
class DeviceList final : public QListView {
    Q_OBJECT

public:
    explicit DeviceList(Station &station, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {196, 300}; }

signals:
    void chosen(binnacle::Session *device);
    /// Asks for its family's workspace.
    void opened(binnacle::Session *device);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    Station &m_station;
    DeviceListModel *m_model;
};

} // namespace binnacle
