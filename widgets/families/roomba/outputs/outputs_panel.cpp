#include "widgets/families/roomba/outputs/outputs_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSlider>
#include <QSpinBox>

namespace binnacle::roomba {

OutputsPanel::OutputsPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_color(requireCommand(u"leds"_s, new QSlider(Qt::Horizontal)))
    , m_brightness(requireCommand(u"leds"_s, new QSlider(Qt::Horizontal)))
    , m_digits(requireCommand(u"digits"_s, new QLineEdit))
    , m_remark(makeHint())
{
    setRefreshInterval(100ms);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    addMotors(grid);
    addLights(grid);
    grid->addWidget(m_remark, 7, 0, 1, 3);
    grid->setRowStretch(8, 1);
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);
}

void OutputsPanel::addMotors(QGridLayout *grid)
{
    for (int column = 0; Motor & motor : m_motors) {
        motor = {requireCommand(u"brushes"_s, new QCheckBox), requireCommand(u"brushes"_s, new QSpinBox)};
        motor.isOn->setToolTip(plainToolTip(tr("Run this motor")));
        motor.percent->setToolTip(plainToolTip(tr("Its power. Below zero, a brush turns the other way.")));
        motor.percent->setRange(0, 100);
        motor.percent->setValue(100);
        motor.percent->setSingleStep(10);
        motor.percent->setSuffix(u" %"_s);
        motor.percent->setKeyboardTracking(false);
        connect(motor.isOn, &QCheckBox::clicked, this, &OutputsPanel::submitBrushes);
        connect(motor.percent, &QSpinBox::valueChanged, this, [this, isOn = motor.isOn] {
            if (isOn->isChecked())
                submitBrushes();
        });
        grid->addWidget(motor.isOn, 0, column);
        grid->addWidget(motor.percent, 1, column++);
    }
}

void OutputsPanel::addLights(QGridLayout *grid)
{
    grid->addWidget(makeCaption(tr("Lights")), 2, 0);
    for (int place = 0; QCheckBox * &led : m_leds) {
        led = requireCommand(u"leds"_s, new QCheckBox);
        led->setToolTip(plainToolTip(tr("Light this LED")));
        connect(led, &QCheckBox::clicked, this, &OutputsPanel::submitLeds);
        grid->addWidget(led, 3 + place / 3, place % 3);
        ++place;
    }
    describe(m_color, tr("Power light: green to red"), tr("The colour of the power light"));
    describe(m_brightness, tr("Brightness"), tr("The brightness of the power light"));
    for (QSlider *slider : {m_color, m_brightness}) {
        slider->setRange(0, 255);
        slider->setSingleStep(15);
        slider->setPageStep(51);
        slider->setFocusPolicy(Qt::TabFocus);
        connect(slider, &QSlider::valueChanged, this, &OutputsPanel::submitLeds);
    }
    describe(m_digits, tr("Digits"), tr("Up to four characters for the robot's display"));
    m_digits->setFont(theme::fixedFont());
    m_digits->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[ -~]{0,4}"_s), m_digits));
    connect(m_digits, &QLineEdit::textEdited, this,
            [this](const QString &text) { submit(Command::of(u"digits"_s, text)); });
    for (int column = 0; QWidget * control : std::initializer_list<QWidget *>{m_color, m_brightness, m_digits}) {
        grid->addWidget(makeCaption(control->accessibleName()), 5, column);
        grid->addWidget(control, 6, column++);
    }
}

void OutputsPanel::fitTo(Model model)
{
    const QStringList brushNames{tr("Side brush"), tr("Vacuum"), tr("Main brush")};
    for (int place = 0; place < brushNames.size(); ++place) {
        const Motor &motor = m_motors[place];
        const QString name = model == Model::Create1 ? tr("Driver %1").arg(place) : brushNames[place];
        const QSignalBlocker quiet(motor.percent);
        motor.isOn->setText(name);
        motor.isOn->setAccessibleName(name);
        motor.percent->setAccessibleName(tr("%1 power").arg(name));
        motor.percent->setMinimum(model == Model::Oi && place != 1 ? -100 : 0);
        motor.percent->setValue(100);
        motor.percent->setVisible(model != Model::Sci);
    }
    const std::vector<LedSpec> specs = ledsOf(model);
    for (std::size_t place = 0; place < m_leds.size(); ++place) {
        m_leds[place]->setVisible(place < specs.size());
        m_leds[place]->setText(place < specs.size() ? specs[place].title : QString());
        m_leds[place]->setAccessibleName(tr("%1 light").arg(m_leds[place]->text()));
    }
    m_shown.reset();
}

void OutputsPanel::submitBrushes()
{
    Command command{u"brushes"_s};
    for (const Motor &motor : m_motors)
        command.arguments << QString::number(motor.isOn->isChecked() ? motor.percent->value() : 0);
    submit(command);
}

void OutputsPanel::submitLeds()
{
    Command command = Command::of(u"leds"_s, m_color->value(), m_brightness->value());
    for (std::size_t place = 0; const LedSpec &led : ledsOf(m_shownModel.value_or(Model::Sci))) {
        if (m_leds[place++]->isChecked())
            command.arguments << led.name;
    }
    submit(command);
}

void OutputsPanel::refresh()
{
    const Model model = state().assumedModel();
    if (std::exchange(m_shownModel, model) != model)
        fitTo(model);
    m_remark->setText(disabledReason(u"leds"_s));
    const Outputs &outputs = state().outputs;
    const std::array levels{outputs.brushes.side, outputs.brushes.vacuum, outputs.brushes.main};
    for (std::size_t place = 0; place < levels.size(); ++place) {
        const Motor &motor = m_motors[place];
        const QSignalBlocker quiet(motor.percent);
        motor.isOn->setChecked(levels[place] != 0);
        if (levels[place] != 0 && !motor.percent->hasFocus())
            motor.percent->setValue(levels[place]);
    }
    for (std::size_t place = 0; const LedSpec &led : ledsOf(model))
        m_leds[place++]->setChecked((outputs.leds.lit & led.mask) != 0);
    // The echo of an earlier change must not pull back a control that is being worked.
    if (std::exchange(m_shown, outputs) == outputs)
        return;
    for (const auto &[slider, value] :
         {std::pair{m_color, outputs.leds.powerColor}, {m_brightness, outputs.leds.powerBrightness}}) {
        const QSignalBlocker quiet(slider);
        if (!slider->isSliderDown())
            slider->setValue(value);
    }
    if (!m_digits->hasFocus())
        m_digits->setText(printable(toQString(outputs.digits)).trimmed());
}

} // namespace binnacle::roomba
