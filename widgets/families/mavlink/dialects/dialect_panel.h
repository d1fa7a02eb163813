#pragma once

#include "core/families/mavlink/dialect/dialect.h"
#include "widgets/common/panel.h"

class QLineEdit;
class QPlainTextEdit;

namespace binnacle {
class TreeWidget;
}

namespace binnacle::mavlink {

/// Browses the definitions that the device decodes with, or without a device the built-in ones.
class DialectPanel final : public Panel {
    Q_OBJECT

public:
    DialectPanel();

protected:
    void onSessionChanged() override;
    void refresh() override {}

private:
    void showRows();

    std::shared_ptr<const Dialect> m_dialect;
    QLineEdit *m_filter;
    TreeWidget *m_tree;
    QPlainTextEdit *m_description;
};

} // namespace binnacle::mavlink
