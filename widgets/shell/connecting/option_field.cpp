#include "widgets/shell/connecting/option_field.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace binnacle {

OptionField::OptionField(OptionSpec spec)
    : m_spec(std::move(spec))
{
    using enum OptionSpec::Type;
    QWidget *control = nullptr;
    if (m_spec.type == FlagOffByDefault || m_spec.type == FlagOnByDefault) {
        control = m_flag = new QCheckBox(m_spec.label);
        m_flag->setChecked(m_spec.type == FlagOnByDefault);
        connect(m_flag, &QCheckBox::toggled, this, &OptionField::changed);
    } else if (!m_spec.choices.isEmpty()) {
        control = m_choice = new QComboBox;
        m_choice->addItem(m_spec.whenAbsent);
        for (int i = 0; i < m_spec.choices.size(); ++i) {
            if (const QString title = m_spec.choiceTitles.value(i, m_spec.choices[i]); title != m_spec.whenAbsent)
                m_choice->addItem(title, m_spec.choices[i]);
        }
        connect(m_choice, &QComboBox::currentIndexChanged, this, &OptionField::changed);
    } else {
        control = m_text = new QLineEdit;
        m_text->setPlaceholderText(m_spec.whenAbsent);
        connect(m_text, &QLineEdit::textChanged, this, &OptionField::changed);
    }
    describe(control, m_spec.label,
             m_flag ? m_spec.whenAbsent : tr("In an address, this is the option \"%1\"").arg(m_spec.name));
    setLayout(makeRow({{control, 1}}, {.margins = QMargins()}));
    setFocusProxy(control);
    if (m_spec.type != File)
        return;
    QPushButton *browse = makeButton(tr("Browse…"), tr("Choose the file"));
    browse->setAutoDefault(false);
    layout()->addWidget(browse);
    connect(browse, &QPushButton::clicked, this,
            [this] { askOpenFile(this, m_spec.label, {}, [this](const QString &path) { m_text->setText(path); }); });
}

void OptionField::addTo(Options &options) const
{
    QString value;
    if (m_flag && m_flag->isChecked() != (m_spec.type == OptionSpec::Type::FlagOnByDefault))
        value = QString::number(int(m_flag->isChecked()));
    else if (!m_flag)
        value = m_choice ? m_choice->currentData().toString() : m_text->text().trimmed();
    if (!value.isEmpty())
        options.set(m_spec.name, value);
}

void OptionField::takeFrom(const Options &options)
{
    const bool isOnByDefault = m_spec.type == OptionSpec::Type::FlagOnByDefault;
    if (m_flag)
        m_flag->setChecked(options.flag(m_spec.name, isOnByDefault).value_or(isOnByDefault));
    else if (m_choice)
        m_choice->setCurrentIndex(std::max(0, m_choice->findData(options.text(m_spec.name).toLower())));
    else
        m_text->setText(options.text(m_spec.name));
}

} // namespace binnacle
