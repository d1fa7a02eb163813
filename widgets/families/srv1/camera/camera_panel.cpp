#include "widgets/families/srv1/camera/camera_panel.h"

#include "core/families/srv1/vision/bin_statements.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/families/srv1/camera/robot_overlays.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace binnacle::srv1 {

CameraPanel::CameraPanel(std::shared_ptr<Bins> sharedBins)
    : PickerPanel(
        std::make_unique<RobotPicker>(),
        [](const Picker &each) { return std::make_unique<RobotOverlays>(static_cast<const RobotPicker &>(each)); },
        tr("Connect an SRV-1 to see through its camera, or open a picture to pick colours from."))
    , m_sharedBins(std::move(sharedBins))
    , m_size(new QComboBox)
    , m_follow(makeButton(tr("Follow"), tr("The robot steers toward this colour, and stops when it loses it")))
    , m_send(makeButton(tr("Send to robot"), tr("Write the bins that the robot does not hold yet")))
{
    canvas().setToolTip(canvas().toolTip() + u'\n' + tr("Solid outlines are the robot's; dashed ones are predicted."));
    describe(m_size, tr("Picture size"),
             tr("The picture size. It is made smaller while the robot moves on a slow link."));
    m_size->setFocusPolicy(Qt::TabFocus);
    m_size->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_size, &QComboBox::textActivated, this, &CameraPanel::chooseSize);
    toolRow().insertWidget(0, m_size);

    QComboBox *method = sidebar().methodBox();
    describe(method, tr("Fitting method"),
             tr("A robust fit ignores stray cells and adds a margin. Exact is the robot's own vg: the least and "
                "greatest of every cell in the box."));
    method->addItems({tr("Robust fit"), tr("Exact (vg)")});
    connect(method, &QComboBox::activated, this, [this](int place) {
        picker().setFit(place == 1, picker().tolerance());
        picker().finishEdit();
    });
    m_follow->setCheckable(true);
    connect(m_follow, &QPushButton::clicked, this, [this](bool isWanted) {
        // The robot must follow the colour that is shown.
        if (isWanted)
            picker().sendAll();
        submit(isWanted ? Command::of(u"follow"_s, picker().bin()) : Command::of(u"stop"_s));
    });
    connect(m_send, &QPushButton::clicked, &picker(), &Picker::sendAll);
    sidebar().buttonRow()->insertWidget(0, m_follow);
    sidebar().controlColumn()->addWidget(m_send);
    fillMenus();
    showControls();
}

void CameraPanel::fillMenus()
{
    overlayMenu().addSeparator();
    addChoices(&overlayMenu(),
               {tr("No columns"), tr("First gap from below (vs)"), tr("First match from below (vf)"),
                tr("Matches in each column (vn)"), tr("Free floor of bin 0 (scan)")},
               [this](int place) {
                   picker().chooseColumns(place == 0 ? std::nullopt : std::optional(ColumnKind(place - 1)));
               });
    addCopy(tr("Copy bin as a vc command"),
            [this] { return toQString(request::setBin(m_model, picker().bin(), picker().limits())); });
    addCopy(tr("Copy bin as BASIC"), [this] { return toBasicStatement(picker().bin(), picker().limits()); });
    addCopy(tr("Copy bin as C"), [this] { return toCStatements(m_model, picker().bin(), picker().limits()); });
    m_take = paletteMenu().addAction(tr("Take the robot's colours"), this, [this] {
        picker().takeDeviceBins();
        picker().finishEdit();
    });
}

void CameraPanel::chooseSize(const QString &size)
{
    if (size != u"1280x1024") {
        submit(Command::of(u"size"_s, size));
        return;
    }
    confirm(tr("This size hangs a robot that has the OV7725 camera, until it is power-cycled."), tr("Use it"),
            [this, size] { submit(Command::of(u"size"_s, size, u"force"_s)); });
}

void CameraPanel::showControls()
{
    PickerPanel::showControls();
    *m_sharedBins = picker().palette().bins;
    const State *state = picker().session() ? &picker().robotState() : nullptr;
    const Model model = picker().isBlackfin() ? Model::Blackfin : Model::Arm7;
    if (std::exchange(m_model, model) != model) {
        m_size->clear();
        for (const SizeChoice &choice : sizesOf(model))
            m_size->addItem(toString(choice.size));
    }
    const QSize usual = sizesOf(model)[1].size;
    m_size->setCurrentText(toString(state ? state->driver.wantedSize.value_or(usual) : usual));
    setDisabledReason(m_size, disabledReason(u"size"_s));
    sidebar().methodBox()->setCurrentIndex(picker().isExact() ? 1 : 0);
    const bool differs = !picker().binsNotOnDevice().empty();
    m_send->setVisible(differs);
    m_take->setEnabled(differs);

    const bool isFollowing = state && state->driver.followedBin;
    const QString noColor = isFollowing || picker().limits().isUsed() ? QString() : tr("Sample a colour first");
    const QString reason = disabledReason(u"bin"_s);
    m_follow->setChecked(isFollowing);
    setDisabledReason(m_follow, reason.isEmpty() ? noColor : reason);
}

} // namespace binnacle::srv1
