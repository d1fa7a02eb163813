#pragma once

#include "core/vision/picker.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSlider;
class QVBoxLayout;

namespace binnacle {

/// Shows which bin is being worked on, how it is fitted, and what is wrong with it.
class BinSidebar : public QWidget {
    Q_OBJECT
public:
    explicit BinSidebar(Picker &picker);

    void showState();
    void setPlaneVisible(bool isVisible) { m_plane->setVisible(isVisible); }
    /// The panel fills this with its own ways to fit a colour.
    [[nodiscard]] QComboBox *methodBox() const { return m_method; }
    /// The panel puts its own controls and buttons here.
    [[nodiscard]] QVBoxLayout *controlColumn() const { return m_controls; }
    [[nodiscard]] QHBoxLayout *buttonRow() const { return m_buttonRow; }

signals:
    void nameEntered();

private:
    [[nodiscard]] QString limitsText() const;

    Picker &m_picker;
    QLineEdit *m_name;
    QComboBox *m_method;
    QSlider *m_tolerance;
    QLabel *m_toleranceValue;
    QLabel *m_remarks;
    QVBoxLayout *m_controls;
    QHBoxLayout *m_buttonRow;
    QWidget *m_plane;
    int m_namedBin = -1;
};

} // namespace binnacle
