#pragma once

#include "core/station/station.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace binnacle {

class Banner;

/// Sets the user's limits on one field of a live device.
class LimitDialog final : public QDialog {
    Q_OBJECT

public:
    LimitDialog(Station &station, const std::optional<FieldReference> &field, QWidget *parent);

    void accept() override;

private:
    void offer(const FieldReference &field);
    [[nodiscard]] std::optional<FieldReference> chosenField() const;
    void showChosenField();

    Station &m_station;
    std::vector<FieldReference> m_fields;
    QComboBox *m_field;
    QLineEdit *m_lowest;
    QLineEdit *m_highest;
    QLabel *m_unit;
    Banner *m_error;
};

} // namespace binnacle
