#pragma once

#include "core/families/srv1/vision/picker.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;

namespace binnacle::srv1 {

/// Shows which bin is being worked on, how it is fitted, and what is wrong with it.
class BinSidebar : public QWidget {
    Q_OBJECT

public:
    explicit BinSidebar(Picker &picker, QWidget *parent = nullptr);

    void showState();
    void setPlaneVisible(bool isVisible) { m_plane->setVisible(isVisible); }
    /// The panel puts its own buttons here.
    [[nodiscard]] QHBoxLayout *buttonRow() const { return m_buttonRow; }

private:
    [[nodiscard]] QStringList warnings() const;
    [[nodiscard]] QString limitsText() const;

    Picker &m_picker;
    QLineEdit *m_name;
    QComboBox *m_method;
    QSlider *m_tolerance;
    QLabel *m_toleranceValue;
    QLabel *m_remarks;
    QPushButton *m_send;
    QHBoxLayout *m_buttonRow;
    QWidget *m_plane;
    int m_namedBin = -1;
};

} // namespace binnacle::srv1
