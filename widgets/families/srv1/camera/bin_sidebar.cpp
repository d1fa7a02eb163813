#include "widgets/families/srv1/camera/bin_sidebar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/families/srv1/camera/bin_chooser.h"
#include "widgets/families/srv1/camera/uv_plane.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace binnacle::srv1 {

BinSidebar::BinSidebar(Picker &picker, QWidget *parent)
    : QWidget(parent)
    , m_picker(picker)
    , m_name(new QLineEdit)
    , m_method(new QComboBox)
    , m_tolerance(new QSlider(Qt::Horizontal))
    , m_toleranceValue(makeCaption())
    , m_remarks(makeCaption())
    , m_send(makeButton(tr("Send to robot"), tr("Write the bins that the robot does not hold yet")))
    , m_buttonRow(new QHBoxLayout)
    , m_plane(new UvPlane(picker))
{
    describe(m_name, tr("Bin name"), tr("A name for this bin. The robot knows only its number."));
    m_name->setMaxLength(Palette::nameLimit);
    describe(m_method, tr("Fitting method"),
             tr("A robust fit ignores stray cells and adds a margin. Exact is the robot's own vg: the least and "
                "greatest of every cell in the box."));
    m_method->addItems({tr("Robust fit"), tr("Exact (vg)")});
    describe(m_tolerance, tr("Tolerance"),
             tr("How many levels a robust fit is widened by in U and V; twice that in Y"));
    m_tolerance->setRange(0, largestTolerance);
    m_toleranceValue->setMinimumWidth(fontMetrics().horizontalAdvance(u"00"_s));
    // A click must not take the arrow keys away from driving.
    m_method->setFocusPolicy(Qt::TabFocus);
    m_tolerance->setFocusPolicy(Qt::TabFocus);
    m_remarks->setObjectName(u"remarks"_s);
    m_remarks->setWordWrap(true);
    m_remarks->setAlignment(Qt::AlignTop);
    m_remarks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *toleranceRow = makeRow({makeCaption(tr("Tolerance")), {m_tolerance, 1}, m_toleranceValue});
    setLayout(makeColumn(
        {new BinChooser(picker), m_name, m_method, toleranceRow, m_buttonRow, m_send, {m_remarks, 1}, m_plane},
        {.margins = QMargins(8, 2, 8, 6), .spacing = 5}));
    setFixedWidth(std::max(208, 15 * fontMetrics().averageCharWidth()));
    m_plane->setFixedHeight(width() - 16);
    m_plane->hide();

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_picker.setName(m_name->text());
        m_picker.finishEdit();
    });
    connect(m_name, &QLineEdit::returnPressed, m_name, &QWidget::clearFocus);
    const auto refit = [this] {
        m_picker.setFit(m_method->currentIndex() == 1, m_tolerance->value());
        if (!m_tolerance->isSliderDown())
            m_picker.finishEdit();
    };
    connect(m_method, &QComboBox::activated, this, refit);
    connect(m_tolerance, &QSlider::valueChanged, this, refit);
    connect(m_tolerance, &QSlider::sliderReleased, this, refit);
    connect(m_send, &QPushButton::clicked, &picker, &Picker::sendAll);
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
    m_method->setCurrentIndex(m_picker.isExact() ? 1 : 0);
    m_tolerance->setValue(m_picker.tolerance());
    m_toleranceValue->setNum(m_picker.tolerance());
    setDisabledReason(m_tolerance, m_picker.isExact() ? tr("Exact sampling adds no margin") : QString());
    m_send->setVisible(!m_picker.binsNotOnRobot().empty());

    QStringList remarks;
    for (const QString &warning : warnings())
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
    const auto [yMin, yMax, uMin, uMax, vMin, vMax] = m_picker.limits().limits();
    return u"Y %1–%2  U %3–%4  V %5–%6"_s.arg(yMin).arg(yMax).arg(uMin).arg(uMax).arg(vMin).arg(vMax);
}

QStringList BinSidebar::warnings() const
{
    QStringList found;
    const int bin = m_picker.bin();
    const State *state = m_picker.session() ? &m_picker.robotState() : nullptr;
    if (bin == 0 && (!state || state->model != Model::Blackfin))
        found << tr("Wandering and floor sampling overwrite bin 0.");
    QStringList overlapped;
    for (int other = 0; other < binCount; ++other) {
        if (other != bin && m_picker.limits().overlaps(m_picker.palette().bins[other]))
            overlapped << QString::number(other);
    }
    if (!overlapped.isEmpty())
        found << tr("Overlaps bin %1.").arg(overlapped.join(u", "_s));
    if (const auto check = state ? state->robot.check : std::nullopt; check && check->bin == bin && !check->agrees) {
        found << tr("The robot matched %1 cells, the preview %2. Trust the solid outlines.")
                     .arg(check->robotCells)
                     .arg(check->previewCells);
    }
    return found;
}

} // namespace binnacle::srv1
