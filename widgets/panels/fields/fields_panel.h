#pragma once

#include "widgets/common/panel.h"

class QLineEdit;

namespace binnacle {

class TreeView;

/// The latest record of each topic of any device: the place to drag a field to a plot from.
class FieldsPanel final : public Panel {
    Q_OBJECT

public:
    FieldsPanel();

protected:
    void refresh() override;

private:
    QLineEdit *m_filter;
    TreeView *m_tree;
};

} // namespace binnacle
