#include "widgets/panels/alerts/limit_dialog.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/typed_number.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace binnacle {

LimitDialog::LimitDialog(Station &station, const std::optional<FieldReference> &field, QWidget *parent)
    : QDialog(parent)
    , m_station(station)
    , m_field(new QComboBox)
    , m_lowest(new QLineEdit)
    , m_highest(new QLineEdit)
    , m_unit(makeCaption())
    , m_error(new Banner)
{
    setWindowTitle(tr("Limit on a field"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_field->setEditable(true);
    m_field->setInsertPolicy(QComboBox::NoInsert);
    m_field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_field->setMinimumContentsLength(44);
    m_field->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_field->completer()->setFilterMode(Qt::MatchContains);
    m_field->lineEdit()->setPlaceholderText(tr("Type part of a name, such as voltage"));
    if (field)
        offer({field->device, field->kind, field->key, {}, field->expression, field->title, field->unit});
    for (const LiveSession *device : station.fleet().devices()) {
        for (const FieldReference &expression : station.presets().savedExpressions()) {
            if (hasField(*device, expression.key))
                offer(fieldIn(*device, expression));
        }
        for (const SeriesKey &key : device->schema().numericFields())
            offer(device->referenceTo(key));
    }
    m_field->setCurrentIndex(field ? 0 : -1);

    auto *form = new QFormLayout(this);
    addDescribedRow(form, tr("Field"), m_field,
                    tr("Any number that a connected robot has sent, or a saved expression"));
    addDescribedRow(form, tr("Alert below"), m_lowest, tr("Leave it empty for no lower limit"));
    addDescribedRow(form, tr("Alert above"), m_highest, tr("Leave it empty for no upper limit"));
    form->addRow(QString(), m_unit);
    form->addRow(m_error);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &LimitDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_field, &QComboBox::currentTextChanged, this, &LimitDialog::showChosenField);
    showChosenField();
    if (field)
        m_lowest->setFocus();
    if (m_fields.empty())
        m_error->setMessage(tr("Limits watch live robots, not logs. Connect one, and its fields appear here."));
    buttons->button(QDialogButtonBox::Ok)->setEnabled(!m_fields.empty());
}

void LimitDialog::offer(const FieldReference &field)
{
    if (!m_fields.empty() && m_fields.front() == field)
        return;
    m_fields.push_back(field);
    m_field->addItem(
        printable(u"%1 %2 %3"_s.arg(field.device, toQString(field.key.origin), field.label())).simplified());
}

std::optional<FieldReference> LimitDialog::chosenField() const
{
    const int index = m_field->findText(m_field->currentText());
    return index < 0 ? std::nullopt : std::optional(m_fields[index]);
}

void LimitDialog::showChosenField()
{
    const std::optional<FieldReference> field = chosenField();
    const LiveSession *device = field ? m_station.fleet().find(field->device) : nullptr;
    QString unit = field ? field->unit : QString();
    if (device && field->expression.isEmpty() && unit.isEmpty())
        unit = device->schema().unitOf(field->key).unit;
    m_unit->setText(unit.isEmpty() ? QString() : tr("In %1").arg(unit));
    // What the user typed stays, but the limits of the field that was chosen before do not.
    for (QLineEdit *edit : {m_lowest, m_highest}) {
        if (!edit->isModified())
            edit->clear();
    }
    for (const FieldLimit &limit : m_station.limits().all()) {
        if (limit.field == field) {
            m_lowest->setText(formatForTyping(limit.lowest));
            m_highest->setText(formatForTyping(limit.highest));
        }
    }
}

void LimitDialog::accept()
{
    const std::optional<FieldReference> field = chosenField();
    const Result<std::optional<double>> lowest = parseTypedNumber(m_lowest->text());
    const Result<std::optional<double>> highest = parseTypedNumber(m_highest->text());
    QString error;
    if (!field)
        error = tr("Choose a field from the list.");
    else if (!lowest || !highest)
        error = (lowest ? highest : lowest).error().message;
    else if (!*lowest && !*highest)
        error = tr("Type a lower limit, an upper limit, or both.");
    else if (*lowest && *highest && **lowest > **highest)
        error = tr("The lower limit is above the upper one.");
    m_error->setMessage(error, theme::Role::Fault);
    if (!error.isEmpty())
        return;
    m_station.limits().set({*field, *lowest, *highest});
    QDialog::accept();
}

} // namespace binnacle
