#pragma once

#include "widgets/common/panel.h"

class QLineEdit;

namespace binnacle {
class TreeView;
}

namespace binnacle::roomba {

/// The latest value of every packet, whichever reply brought it, ready to be dragged to a plot.
class SensorsPanel : public Panel {
    Q_OBJECT

public:
    explicit SensorsPanel(QWidget *parent = nullptr);

private:
    void refresh() override;

    QLineEdit *m_filter;
    TreeView *m_table;
};

} // namespace binnacle::roomba
