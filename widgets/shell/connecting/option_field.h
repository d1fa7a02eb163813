#pragma once

#include "core/base/options.h"
#include "core/device/api/option_spec.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace binnacle {

/// Edits one address option, with the control that suits its type.
class OptionField final : public QWidget {
    Q_OBJECT
public:
    explicit OptionField(OptionSpec spec);

    /// A check box carries its own label, so its row has none.
    [[nodiscard]] QString rowLabel() const { return m_flag ? QString() : m_spec.label; }
    /// An option that is as it would be by default is left out.
    void addTo(Options &options) const;
    void takeFrom(const Options &options);

signals:
    void changed();

private:
    OptionSpec m_spec;
    /// Just one of these three is made.
    QCheckBox *m_flag = nullptr;
    QComboBox *m_choice = nullptr;
    QLineEdit *m_text = nullptr;
};

} // namespace binnacle
