#pragma once

#include "core/device/api/session.h"
#include "core/station/preset_library.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace binnacle {

class ExpressionEdit;

/// Asks for an expression, with a name and a unit if the user likes, and can save it among the presets.
class ExpressionDialog final : public QDialog {
    Q_OBJECT

public:
    ExpressionDialog(const Session &session, PresetLibrary &library, const std::optional<FieldReference> &field,
                     QWidget *parent);

    void accept() override;

signals:
    void chosen(const binnacle::FieldReference &field);

private:
    void check();

    PresetLibrary &m_library;
    ExpressionEdit *m_expression;
    QLabel *m_verdict;
    QLineEdit *m_name;
    QLineEdit *m_unit;
    QCheckBox *m_savesBox;
    QPushButton *m_okButton = nullptr;
};

} // namespace binnacle
