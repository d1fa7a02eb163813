#include "widgets/panels/picker/bin_sidebar.h"

#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/picker/bin_chooser.h"
#include "widgets/panels/picker/color_plane.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

namespace binnacle {

BinSidebar::BinSidebar(Picker &picker)
    : m_picker(picker)
    , m_name(new QLineEdit)
    , m_method(new QComboBox)
    , m_tolerance(new QSlider(Qt::Horizontal))
    , m_toleranceValue(makeCaption())
    , m_remarks(makeCaption())
    , m_controls(new QVBoxLayout)
    , m_buttonRow(new QHBoxLayout)
    , m_plane(new ColorPlane(picker))
{
    describe(m_name, tr("Bin name"), tr("A name for this colour. A robot knows only its number."));
    m_name->setMaxLength(Palette::nameLimit);
    describe(m_tolerance, tr("Tolerance"), tr("How far the colours of the samples are widened"));
    m_tolerance->setRange(0, largestTolerance);
    m_toleranceValue->setMinimumWidth(fontMetrics().horizontalAdvance(u"00"_s));
    // A click must not take the arrow keys away from driving.
    m_method->setFocusPolicy(Qt::TabFocus);
    m_tolerance->setFocusPolicy(Qt::TabFocus);
    m_remarks->setObjectName(u"remarks"_s);
    m_remarks->setWordWrap(true);
    m_remarks->setAlignment(Qt::AlignTop);
    m_remarks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    setLayout(makeColumn({new BinChooser(picker),
                          m_name,
                          m_method,
                          makeRow({makeCaption(tr("Tolerance")), {m_tolerance, 1}, m_toleranceValue}),
                          m_buttonRow,
                          m_controls,
                          {m_remarks, 1},
                          m_plane},
                         {.margins = QMargins(8, 2, 8, 6), .spacing = 5}));
    setFixedWidth(std::max(224, 16 * fontMetrics().averageCharWidth()));
    m_plane->setFixedHeight(width() * 2 / 3);
    m_plane->hide();

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_picker.setName(m_name->text());
        m_picker.finishEdit();
    });
    connect(m_name, &QLineEdit::returnPressed, this, &BinSidebar::nameEntered);
    const auto refit = [this] {
        m_picker.setFit(m_picker.isExact(), m_tolerance->value());
        if (!m_tolerance->isSliderDown())
            m_picker.finishEdit();
    };
    connect(m_tolerance, &QSlider::valueChanged, this, refit);
    connect(m_tolerance, &QSlider::sliderReleased, this, refit);
    connect(&picker, &Picker::changed, this, &BinSidebar::showState);
    showState();
}

void BinSidebar::showState()
{
    const QSignalBlocker quiet(m_tolerance);
    const QString &name = m_picker.palette().names[m_picker.bin()];
    const bool isAnotherBin = std::exchange(m_namedBin, m_picker.bin()) != m_picker.bin();
    if ((isAnotherBin || !m_name->hasFocus()) && m_name->text() != name)
        m_name->setText(name);
    m_name->setPlaceholderText(tr("Name of bin %1").arg(m_picker.bin()));
    m_tolerance->setValue(m_picker.tolerance());
    m_toleranceValue->setNum(m_picker.tolerance());
    const bool hasNothingToWiden = m_picker.limits().isUsed() && m_picker.samples().empty();
    setDisabledReason(m_tolerance,
                      m_picker.isExact()      ? tr("Exact sampling adds no margin")
                          : hasNothingToWiden ? tr("This colour has no samples to widen. Drag over it again.")
                                              : QString());
    QStringList remarks;
    for (const QString &warning : m_picker.warnings())
        remarks << u"⚠ "_s + warning;
    remarks << limitsText();
    if (const QString text = remarks.join(u'\n'); text != m_remarks->text()) {
        m_remarks->setText(text);
        m_remarks->setToolTip(plainToolTip(text));
    }
}

QString BinSidebar::limitsText() const
{
    // With the plane come the six limits as fields, so they need not be repeated here.
    if (!m_picker.limits().isUsed() || !m_plane->isHidden())
        return tr("Drag: sample a colour\nShift-drag: add a sample\nCtrl-drag: must not match");
    return m_picker.limits().describe();
}

} // namespace binnacle
