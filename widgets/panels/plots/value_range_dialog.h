#pragma once

#include <QDialog>

class QLineEdit;

namespace binnacle {

class Banner;
class Plot;

/// Fixes the ranges of a plot's value axes.
class ValueRangeDialog final : public QDialog {
    Q_OBJECT

public:
    explicit ValueRangeDialog(Plot &plot);

    void accept() override;

private:
    Plot &m_plot;
    /// Each axis has its lowest value and then its highest.
    std::array<std::array<QLineEdit *, 2>, 2> m_fields{};
    Banner *m_error;
};

} // namespace binnacle
