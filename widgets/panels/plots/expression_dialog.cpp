#include "widgets/panels/plots/expression_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/expression_edit.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace binnacle {

ExpressionDialog::ExpressionDialog(const Session &session, PresetLibrary &library,
                                   const std::optional<FieldReference> &field, QWidget *parent)
    : QDialog(parent)
    , m_library(library)
    , m_expression(new ExpressionEdit)
    , m_verdict(makeHint())
    , m_name(new QLineEdit)
    , m_unit(new QLineEdit)
    , m_savesBox(new QCheckBox)
{
    setWindowTitle(tr("Expression"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_expression->setSession(&session);
    m_expression->setPlaceholderText(u"flight.battery_voltage * flight.battery_current"_s);
    m_name->setMaxLength(100);
    m_unit->setMaxLength(20);
    describe(m_savesBox, tr("Save"), tr("A saved expression is listed with the presets, and can have an alert limit"));
    m_verdict->setAccessibleName(tr("Check"));
    m_verdict->setMinimumHeight(2 * m_verdict->fontMetrics().lineSpacing());
    m_verdict->setAlignment(Qt::AlignTop);
    QLabel *help = makeHint();
    help->setText(
        tr("Use + - * / ^, comparisons, && and ||, and functions such as abs, sqrt, sin, min and max. There are also "
           "%1.")
            .arg(
                u"derivative(x), integral(x), lowpass(x, Hz), moving_average(x, s), unwrap(x, 360), length(x, y, z)"_s));
    auto *form = new QFormLayout(this);
    addDescribedRow(form, tr("Expression"), m_expression, tr("Type part of a field's name to see what there is"));
    form->addRow(QString(), m_verdict);
    addDescribedRow(form, tr("Name"), m_name, tr("What the plot calls it"));
    addDescribedRow(form, tr("Unit"), m_unit, tr("Lines of one unit share an axis"));
    form->addRow(QString(), m_savesBox);
    form->addRow(help);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_okButton = buttons->button(QDialogButtonBox::Ok);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExpressionDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_expression, &QLineEdit::textChanged, this, &ExpressionDialog::check);
    connect(m_name, &QLineEdit::textChanged, this, &ExpressionDialog::check);
    if (field) {
        m_expression->setText(field->text());
        m_name->setText(field->title);
        m_unit->setText(field->unit);
    }
    check();
    resize(600, 270);
}

void ExpressionDialog::check()
{
    const Result<FieldReference> field = m_expression->field();
    const QString name = m_name->text().trimmed();
    m_verdict->setText(field || m_expression->text().isEmpty() ? QString() : field.error().message);
    m_okButton->setEnabled(field.has_value());
    m_savesBox->setEnabled(!name.isEmpty());
    m_savesBox->setText(m_library.findOwn(name) ? tr("Replace your preset of this name")
                                                : tr("Save it under this name"));
}

void ExpressionDialog::accept()
{
    Result<FieldReference> field = m_expression->field();
    if (!field)
        return;
    field->title = m_name->text().trimmed();
    field->unit = m_unit->text().trimmed();
    if (m_savesBox->isEnabled() && m_savesBox->isChecked()) {
        if (const Result<> saved = m_library.save({.name = field->title, .plots = {{{*field}}}}); !saved) {
            m_verdict->setText(saved.error().message);
            return;
        }
    }
    emit chosen(*field);
    QDialog::accept();
}

} // namespace binnacle
