#include "widgets/panels/plots/value_range_dialog.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/plot.h"
#include "widgets/common/typed_number.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace binnacle {

ValueRangeDialog::ValueRangeDialog(Plot &plot)
    : QDialog(&plot)
    , m_plot(plot)
    , m_error(new Banner)
{
    setWindowTitle(tr("Value range"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *form = new QFormLayout(this);
    for (const bool isRight : {false, true}) {
        if (!plot.hasLinesOn(isRight))
            continue;
        auto &[lowest, highest] =
            m_fields.at(isRight ? 1 : 0) = {new QLineEdit(formatForTyping(plot.scale(isRight).lowest)),
                                            new QLineEdit(formatForTyping(plot.scale(isRight).highest))};
        const QString help = tr("Leave both ends empty to fit the range to the lines");
        addDescribedRow(form, isRight ? tr("Right axis from") : tr("Left axis from"), lowest, help);
        addDescribedRow(form, isRight ? tr("Right axis to") : tr("Left axis to"), highest, help);
    }
    form->addRow(m_error);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ValueRangeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ValueRangeDialog::accept()
{
    Plot::FixedRanges ranges;
    for (std::size_t side = 0; side < ranges.size(); ++side) {
        const auto &[lowestField, highestField] = m_fields.at(side);
        const auto lowest = parseTypedNumber(lowestField ? lowestField->text() : QString());
        const auto highest = parseTypedNumber(highestField ? highestField->text() : QString());
        if (!lowest || !highest) {
            m_error->setMessage((lowest ? highest : lowest).error().message, theme::Role::Fault);
            return;
        }
        if (*lowest && *highest && **lowest < **highest) {
            ranges.at(side) = {**lowest, **highest};
        } else if (*lowest || *highest) {
            m_error->setMessage(tr("An axis needs both its ends, the lower first."), theme::Role::Fault);
            return;
        }
    }
    m_plot.setFixedRanges(ranges);
    QDialog::accept();
}

} // namespace binnacle
