#pragma once

#include "core/flight/models/comparison_model.h"
#include "core/station/station.h"
#include "widgets/common/panel.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace binnacle {

class TreeView;

/// Sets the open flight logs side by side, and aligns them in time.
class ComparePanel final : public Panel {
    Q_OBJECT

public:
    explicit ComparePanel(Station &station);

protected:
    void refresh() override;

private:
    void showLogs();
    void align();
    void showDelays();

    Station &m_station;
    std::vector<ComparedLog> m_logs;
    QComboBox *m_alignmentBox;
    QLabel *m_status;
    QBoxLayout *m_layout;
    TreeView *m_table = nullptr;
};

} // namespace binnacle
