#pragma once

#include "widgets/common/panel.h"

namespace binnacle {
class TreeWidget;
}

namespace binnacle::roomba {

/// Shows the latest value of every packet, whichever reply brought it, ready to be dragged to a plot.
class SensorsPanel : public Panel {
    Q_OBJECT

public:
    explicit SensorsPanel(QWidget *parent = nullptr);

private:
    void refresh() override;

    TreeWidget *m_table;
};

} // namespace binnacle::roomba
