#include "widgets/families/roomba/map/map_panel.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/gauge.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/families/roomba/map/map_canvas.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace binnacle::roomba {

MapPanel::MapPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_degraded(new Banner)
    , m_canvas(new MapCanvas)
    , m_ahead(new Gauge(tr("Ahead"), tr("How far the robot is ahead of where it started")))
    , m_left(new Gauge(tr("Left"), tr("How far the robot is to the left of where it started")))
    , m_heading(new Gauge(tr("Heading"), tr("Its direction, counter-clockwise from the one it started in")))
    , m_travelled(new Gauge(tr("Travelled"), tr("The length of its way, forward or backward")))
    , m_distanceFactor(new QDoubleSpinBox)
    , m_turnFactor(new QDoubleSpinBox)
    , m_calibrationRow(makeCalibrationRow())
{
    setRefreshInterval(60ms);
    auto *columns = makeRow({{makeColumn({{m_canvas, 1}, m_degraded}), 1}, makeSideBar()});
    setLayout(makeColumn({{columns, 1}, makeMoveRow(), m_calibrationRow}, edgeToEdge));
    m_calibrationRow->hide();
    connect(m_canvas, &MapCanvas::carried, this, [this](const world::Pose &pose) {
        submit(Command::of(u"sim"_s, u"place"_s, pose.position.x, pose.position.y,
                           world::toDegrees(world::wrapAngle(pose.headingRad))));
        submit({u"reset-pose"_s});
    });
}

QLayout *MapPanel::makeSideBar()
{
    QToolButton *closer = makeIconButton(u"zoom-in"_s, tr("Zoom in"), tr("Look closer, and follow the robot"));
    QToolButton *whole = makeIconButton(u"fit"_s, tr("Show all"), tr("Show the whole map"));
    QToolButton *reset =
        makeIconButton(u"reset"_s, tr("Reset"), tr("Clear the map, and start from where the robot stands"));
    connect(closer, &QToolButton::clicked, this, [this] { m_canvas->setZoom(m_canvas->zoom() * 2); });
    connect(whole, &QToolButton::clicked, this, [this] { m_canvas->setZoom(1); });
    connect(reset, &QToolButton::clicked, this, [this] { submit({u"reset-pose"_s}); });
    auto *tools = makeRow({closer, whole, requireCommand(u"reset-pose"_s, reset)}, {.spacing = 0});
    return makeColumn({m_ahead, m_left, m_heading, m_travelled, stretchItem, tools}, {.margins = QMargins(8, 2, 6, 0)});
}

QLayout *MapPanel::makeMoveRow()
{
    auto *row = makeRow({}, {.margins = QMargins(6, 4, 6, 4), .spacing = 4});
    const auto addMove = [&](const QString &verb, QPushButton *button, QSpinBox *amount) {
        connect(button, &QPushButton::clicked, this,
                [this, verb, amount] { submit(Command::of(verb, amount->value())); });
        row->addWidget(requireCommand(verb, button));
        row->addWidget(amount);
        row->addSpacing(6);
    };
    auto *distance = new QSpinBox;
    describe(distance, tr("Distance to go"), tr("Negative goes backward"));
    distance->setRange(-9999, 9999);
    distance->setSingleStep(100);
    distance->setValue(500);
    distance->setSuffix(u" mm"_s);
    addMove(u"go"_s, makeButton(tr("Go"), tr("Drive this far. It slows near the goal, and stops at a bump.")),
            distance);
    auto *angle = new QSpinBox;
    describe(angle, tr("Angle to turn"), tr("Positive turns left"));
    angle->setRange(-720, 720);
    angle->setSingleStep(15);
    angle->setValue(90);
    angle->setSuffix(u"°"_s);
    addMove(u"turn"_s, makeButton(tr("Turn"), tr("Turn on the spot by this angle")), angle);
    row->addStretch();
    QPushButton *calibrate = makeButton(tr("Calibrate"), tr("Correct the odometry for this robot and this floor"));
    calibrate->setCheckable(true);
    connect(calibrate, &QPushButton::toggled, m_calibrationRow, &QWidget::setVisible);
    row->addWidget(calibrate);
    return row;
}

QWidget *MapPanel::makeCalibrationRow()
{
    describe(m_distanceFactor, tr("Distance factor"),
             tr("Go a few metres and measure them. Multiply this factor by the true distance over the one shown."));
    describe(m_turnFactor, tr("Turn factor"),
             tr("Turn 720 degrees and see where the robot ends. Multiply this factor by the true angle over the one "
                "shown."));
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 6, 4);
    for (QDoubleSpinBox *factor : {m_distanceFactor, m_turnFactor}) {
        factor->setDecimals(3);
        factor->setRange(Calibration::lowest, Calibration::highest);
        factor->setSingleStep(0.005);
        factor->setKeyboardTracking(false);
        connect(factor, &QDoubleSpinBox::valueChanged, this,
                [this] { submit(Command::of(u"calibrate"_s, m_distanceFactor->value(), m_turnFactor->value())); });
        layout->addWidget(makeCaption(factor->accessibleName()));
        layout->addWidget(requireCommand(u"calibrate"_s, factor));
    }
    layout->addStretch();
    return row;
}

void MapPanel::onSessionChanged()
{
    m_shownCalibration.reset();
    const auto seriesOf = [this](const char *topic, const char *field) {
        return session() ? session()->series({topic, field}) : nullptr;
    };
    m_canvas->setHistory({seriesOf("pose", "x_mm"), seriesOf("pose", "y_mm"), seriesOf("mark", "kind"),
                          seriesOf("mark", "x_mm"), seriesOf("mark", "y_mm")});
}

void MapPanel::refresh()
{
    const Odometry &odometry = state().odometry;
    m_canvas->setState(state(), session()->now());
    m_degraded->setMessage(odometry.isDegraded()
                               ? tr("Part of the way is missing. Readings lost: %1").arg(odometry.lostCount())
                               : QString());
    m_ahead->setValue(formatValue(odometry.pose().position.x, 2, u"m"_s));
    m_left->setValue(formatValue(odometry.pose().position.y, 2, u"m"_s));
    m_heading->setValue(formatValue(world::toDegrees(world::wrapAngle(odometry.pose().headingRad)), 0) + u'°');
    m_travelled->setValue(formatValue(odometry.travelledMm() / 1000, 2, u"m"_s));
    for (Gauge *gauge : {m_ahead, m_left, m_heading, m_travelled})
        gauge->setStale(!state().isAnswering());
    if (std::exchange(m_shownCalibration, odometry.calibration()) != odometry.calibration()) {
        const QSignalBlocker quietDistance(m_distanceFactor);
        const QSignalBlocker quietTurn(m_turnFactor);
        m_distanceFactor->setValue(odometry.calibration().distance);
        m_turnFactor->setValue(odometry.calibration().turn);
    }
}

} // namespace binnacle::roomba
