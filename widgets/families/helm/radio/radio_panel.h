#pragma once

#include "widgets/families/helm/helm_panel.h"

class QLineEdit;

namespace binnacle {
class Gauge;
}

namespace binnacle::helm {

/// Shows how well the radio is heard, and its settings.
class RadioPanel : public HelmPanel {
    Q_OBJECT

public:
    explicit RadioPanel(QWidget *parent = nullptr);

private:
    void refresh() override;

    QWidget *makeSettings();
    void showIdentity(const RadioState &radio);

    Gauge *m_delivery;
    Gauge *m_signal;
    Gauge *m_skipped;
    Gauge *m_serial;
    Gauge *m_firmware;
    std::map<std::string, QLineEdit *> m_fields;
    QWidget *m_settings;
};

} // namespace binnacle::helm
