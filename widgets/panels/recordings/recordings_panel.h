#pragma once

#include "core/base/background_job.h"
#include "core/models/tree_model.h"
#include "core/station/station.h"
#include "widgets/common/panel.h"

class QLabel;

namespace binnacle {

class TreeWidget;

/// Shows the recordings that were kept, newest first.
class RecordingsPanel final : public Panel {
    Q_OBJECT

public:
    explicit RecordingsPanel(Station &station);

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    /// The key holds a file's path, size and time of change, so that each version of a file is read once.
    using RowsByVersion = std::map<QString, TreeRow>;

    static RowsByVersion readFolder(const QString &folder, const RowsByVersion &known, const std::stop_token &stop);
    void askForTitle();
    void showRows(RowsByVersion rows);

    Station &m_station;
    TreeWidget *m_list;
    QLabel *m_folder;
    RowsByVersion m_knownRows;
    BackgroundJob m_listingJob;
};

} // namespace binnacle
