#pragma once

#include "core/models/tree_model.h"
#include "core/station/station.h"
#include "widgets/common/panel.h"

class QLabel;

namespace binnacle {

class TreeWidget;

/// The recordings that were kept, newest first.
class RecordingsPanel final : public Panel {
    Q_OBJECT

public:
    explicit RecordingsPanel(Station &station);
    ~RecordingsPanel() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    /// On the listing thread.
    std::vector<TreeRow> listFolder(const QString &folder, const QString &runningPath);

    Station &m_station;
    TreeWidget *m_list;
    QLabel *m_folder;
    /// By path, size and time of change: a file is read once. Belongs to the listing thread.
    std::map<QString, TreeRow> m_knownRows;
    std::stop_source m_stop;
    QThreadPool m_listingThread;
};

} // namespace binnacle
