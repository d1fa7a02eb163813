#include "widgets/families/srv1/board/board_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/lamp.h"
#include "widgets/common/layouts.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace binnacle::srv1 {

namespace {

enum PinMode { InputPin, LowPin, HighPin };

/// E9 is the highest bit.
constexpr int bitOfPin(int pin)
{
    return 0x10 >> pin;
}

} // namespace

BoardPanel::BoardPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_version(makeCaption())
    , m_quality(requireCommand(u"quality"_s, new QComboBox))
    , m_range(makeLabel())
    , m_flash(new QPlainTextEdit)
{
    m_version->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *content = new QWidget;
    content->setLayout(makeColumn({m_version, makePins(), makeTimedMove(), makeBlackfinRow(), {makeFlash(), 1}},
                                  {.margins = QMargins(8, 6, 8, 6), .spacing = 6}));
    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    setLayout(makeColumn({scroller}, {.margins = QMargins()}));
}

QLayout *BoardPanel::makePins()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (int pin = 0; pin < pinCount; ++pin) {
        const QString name = u"E%1"_s.arg(9 + pin);
        m_pinLevels[pin] =
            requireCommand(u"pins"_s, new Lamp(name, tr("Lit while %1 reads high").arg(name), theme::Role::Good));
        QComboBox *mode = m_pinModes[pin] = requireCommand(u"pins"_s, new QComboBox);
        describe(mode, tr("Pin %1").arg(name), tr("Make %1 an input, or drive it low or high").arg(name));
        mode->addItems({tr("Input"), tr("Low"), tr("High")});
        mode->setFocusPolicy(Qt::TabFocus);
        connect(mode, &QComboBox::activated, this, [this, pin](int chosen) { setPin(pin, chosen); });
        grid->addWidget(m_pinLevels[pin], 0, pin);
        grid->addWidget(mode, 1, pin);
    }
    return grid;
}

void BoardPanel::setPin(int pin, int mode)
{
    Pins pins = m_askedPins.value_or(state().robot.pins);
    const int bit = bitOfPin(pin);
    pins.outputs = (pins.outputs.value_or(0) & ~bit) | (mode == InputPin ? 0 : bit);
    pins.written = (pins.written.value_or(0) & ~bit) | (mode == HighPin ? bit : 0);
    m_askedPins = pins;
    submit(Command::of(u"pins"_s, *pins.outputs, *pins.written));
}

QLayout *BoardPanel::makeTimedMove()
{
    auto *row = new QHBoxLayout;
    const auto addNumber = [&](const QString &name, int lowest, int highest, int value) {
        auto *number = requireCommand(u"drive"_s, new QSpinBox);
        describe(number, name, name);
        number->setRange(lowest, highest);
        number->setValue(value);
        number->setSingleStep(10);
        row->addWidget(number, 1);
        return number;
    };
    QSpinBox *left = addNumber(tr("Left track"), -127, 127, 50);
    QSpinBox *right = addNumber(tr("Right track"), -127, 127, 50);
    QSpinBox *time = addNumber(tr("Duration"), 10, 2550, 500);
    left->setPrefix(tr("L") + u' ');
    right->setPrefix(tr("R") + u' ');
    time->setSuffix(u" ms"_s);
    QPushButton *go = requireCommand(
        u"drive"_s,
        makeButton(tr("Timed move"), tr("The robot times this itself, and takes no stop until it is over")));
    connect(go, &QPushButton::clicked, this,
            [=, this] { submit(Command::of(u"move"_s, left->value(), right->value(), time->value())); });
    row->addWidget(go);
    return row;
}

QLayout *BoardPanel::makeBlackfinRow()
{
    describe(m_quality, tr("Picture quality"), tr("JPEG quality: 1 is the best and slowest"));
    m_quality->setFocusPolicy(Qt::TabFocus);
    m_quality->setPlaceholderText(tr("Quality"));
    for (int level = 1; level <= 8; ++level)
        m_quality->addItem(tr("Quality %1").arg(level));
    connect(m_quality, &QComboBox::activated, this,
            [this](int place) { submit(Command::of(u"quality"_s, place + 1)); });
    QPushButton *video = makeButton(tr("Video"), tr("Fetch pictures. Without them a slow link answers sooner."));
    QPushButton *lasers = makeButton(tr("Lasers"), tr("Switch the laser pointers"));
    QPushButton *range = makeCommandButton({u"range"_s}, tr("Range"), tr("Measure ahead with the lasers"));
    bindSwitch(
        u"video"_s, [this] { return state().driver.isVideoOn; }, video);
    bindSwitch(
        u"lasers"_s, [this] { return state().robot.areLasersOn; }, lasers);
    return makeRow({video, m_quality, lasers, range, {m_range, 1}});
}

QLayout *BoardPanel::makeFlash()
{
    describe(m_flash, tr("Flash text"),
             tr("The text in the robot's flash. It shares its place with the stored program."));
    m_flash->setFont(theme::fixedFont());
    m_flash->setPlaceholderText(tr("Text in flash"));
    m_flash->setTabChangesFocus(true);
    m_flash->setMinimumHeight(40);
    m_flash->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QPushButton *write =
        requireCommand(u"upload"_s, makeButton(tr("Write"), tr("Replace what is in flash with this text")));
    connect(write, &QPushButton::clicked, this, [this] {
        Command command = Command::of(u"store"_s, tr("The text"));
        command.file = Shared(toBytes(viewOf(m_flash->toPlainText().toUtf8())));
        submit(command);
    });
    QAbstractButton *read = bindCommand({u"flash"_s}, makeButton(tr("Read"), tr("Read the text in flash")));
    connect(read, &QPushButton::clicked, this, [this] { m_flash->document()->setModified(false); });
    auto *buttons = makeColumn({read, write, stretchItem});
    return makeRow({{m_flash, 1}, buttons});
}

void BoardPanel::onSessionChanged()
{
    m_askedPins.reset();
    m_shownFlash = {};
    if (!m_flash->document()->isModified())
        m_flash->clear();
}

void BoardPanel::refresh()
{
    const RobotState &robot = state().robot;
    const QString battery = robot.isBatteryLow.value_or(false) ? tr("Battery low") + u" · "_s : QString();
    m_version->setText(battery + toQString(state().version));
    m_quality->setCurrentIndex(robot.quality.value_or(0) - 1);
    m_range->setText(robot.laserRangeCm ? tr("%1 cm").arg(*robot.laserRangeCm) : QString());

    const Pins driven{robot.pins.outputs, robot.pins.written};
    if (std::exchange(m_seenPins, driven) != driven || !canCommand())
        m_askedPins.reset();
    for (int pin = 0; pin < pinCount; ++pin) {
        const auto isSet = [pin](int bits) { return (bits & bitOfPin(pin)) != 0; };
        const PinMode level = isSet(driven.written.value_or(0)) ? HighPin : LowPin;
        m_pinModes[pin]->setCurrentIndex(isSet(driven.outputs.value_or(0)) ? level : InputPin);
        m_pinLevels[pin]->setLit(robot.pins.levels && isSet(robot.pins.levels->value));
    }
    // What the user has typed gives way only to the Read button.
    if (!std::exchange(m_shownFlash, robot.flash).isSameAs(robot.flash) && robot.flash
        && !m_flash->document()->isModified())
        m_flash->setPlainText(QString::fromLatin1(robot.flash->c_str()));
}

} // namespace binnacle::srv1
