#pragma once

#include "core/models/field_model.h"
#include "widgets/common/panel.h"

namespace binnacle {

/// Shows the topics and fields of any device. A field is dragged to a plot from here.
class FieldsPanel final : public Panel {
    Q_OBJECT

public:
    FieldsPanel();

protected:
    void refresh() override { m_model->follow(*session()); }

private:
    FieldModel *m_model;
};

} // namespace binnacle
