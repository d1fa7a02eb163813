#include "widgets/families/srv1/camera/camera_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/families/srv1/camera/limits_editor.h"

#include <QActionGroup>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace binnacle::srv1 {

namespace {

/// One of the choices is always ticked, and the first is to begin with.
void addChoices(QMenu *menu, const QStringList &labels, const std::function<void(int)> &onChosen)
{
    auto *group = new QActionGroup(menu);
    for (int place = 0; place < labels.size(); ++place) {
        QAction *action = menu->addAction(labels[place], menu, [onChosen, place] { onChosen(place); });
        action->setCheckable(true);
        action->setChecked(place == 0);
        group->addAction(action);
    }
}

constexpr int cameraStateVersion = 1;
} // namespace

CameraPanel::CameraPanel(QWidget *parent)
    : Panel(parent)
    , m_canvas(new CameraCanvas(m_picker))
    , m_sidebar(new BinSidebar(m_picker))
    , m_size(new QComboBox)
    , m_freeze(makeIconButton(u"freeze"_s, tr("Freeze"), tr("Hold this picture still, to pick colours from it")))
    , m_snapshot(makeIconButton(u"snapshot"_s, tr("Snapshot"), tr("Save this picture as the robot sent it")))
    , m_follow(makeButton(tr("Follow"), tr("The robot steers toward this colour, and stops when it loses it")))
    , m_limitsEditor(new LimitsEditor(m_picker))
{
    m_follow->setCheckable(true);
    connect(m_follow, &QPushButton::clicked, this, [this](bool isWanted) {
        submit(isWanted ? Command::of(u"follow"_s, m_picker.bin()) : Command::of(u"stop"_s));
    });
    m_sidebar->buttonRow()->addWidget(m_follow);
    m_sidebar->buttonRow()->addWidget(makePaletteButton());
    m_limitsEditor->hide();

    auto *pictureColumn = makeColumn({{m_canvas, 1}, m_limitsEditor});
    auto *middle = makeRow({{pictureColumn, 1}, m_sidebar});
    setLayout(makeColumn({makeToolRow(), {middle, 1}}, edgeToEdge));

    connect(&m_picker, &Picker::changed, this, &CameraPanel::showControls);
    showControls();
}

// The children hold on to the picker, which as a member would be gone before them.
CameraPanel::~CameraPanel()
{
    m_picker.blockSignals(true);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

QHBoxLayout *CameraPanel::makeToolRow()
{
    auto *row = makeRow({}, {.margins = QMargins(6, 3, 6, 3), .spacing = 2});
    const auto addButton = [this, row](QToolButton *button, const std::function<void()> &onClicked) {
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, onClicked);
        return button;
    };
    describe(m_size, tr("Picture size"),
             tr("The picture size. It is made smaller while the robot moves on a slow link."));
    m_size->setFocusPolicy(Qt::TabFocus);
    m_size->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_size, &QComboBox::textActivated, this, &CameraPanel::chooseSize);
    row->addWidget(m_size);
    row->addSpacing(4);

    m_freeze->setCheckable(true);
    addButton(m_freeze, [this] { m_picker.setFrozen(m_freeze->isChecked()); });
    addButton(m_snapshot, [this] {
        askSaveFile(this, tr("Save snapshot"), u"snapshot.jpg"_s, tr("JPEG pictures (*.jpg *.jpeg)"),
                    [this, view = m_picker.view()](const QString &path) { saveSnapshot(path, view); });
    });
    addButton(makeIconButton(u"picture"_s, tr("Open picture"), tr("Pick colours from a picture file")), [this] {
        askOpenFile(this, tr("Open picture"), tr("Pictures (*.jpg *.jpeg *.png *.bmp *.ppm *.yuv);;All files (*)"),
                    [this](const QString &path) { openPicture(path); });
    });
    row->addSpacing(8);
    addButton(makeIconButton(u"zoom-in"_s, tr("Zoom in"), tr("Zoom in")),
              [this] { m_canvas->setZoom(m_canvas->zoom() * 1.5); });
    addButton(makeIconButton(u"zoom-out"_s, tr("Zoom out"), tr("Zoom out")),
              [this] { m_canvas->setZoom(m_canvas->zoom() / 1.5); });
    addButton(makeIconButton(u"fit"_s, tr("Fit picture"), tr("Show the whole picture")),
              [this] { m_canvas->setZoom(1); });
    row->addWidget(makeOverlayButton());
    row->addStretch();

    QUndoStack *stack = &m_picker.undoStack();
    QToolButton *undo = addButton(makeIconButton(u"undo"_s, tr("Undo"), tr("Undo the last change to a bin (Ctrl+Z)")),
                                  [stack] { stack->undo(); });
    QToolButton *redo =
        addButton(makeIconButton(u"redo"_s, tr("Redo"), tr("Redo it (Ctrl+Shift+Z)")), [stack] { stack->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    new QShortcut(QKeySequence::Undo, this, stack, &QUndoStack::undo, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Redo, this, stack, &QUndoStack::redo, Qt::WidgetWithChildrenShortcut);
    return row;
}

QToolButton *CameraPanel::makeOverlayButton()
{
    QToolButton *button = makeIconButton(u"layers"_s, tr("Overlays"), tr("What is drawn over the picture"));
    auto *menu = new QMenu(button);
    addChoices(menu, {tr("Outline the mask"), tr("Darken all else"), tr("Masks of all bins"), tr("No mask")},
               [this](int place) {
                   m_canvas->overlays().maskStyle = Overlays::MaskStyle(place);
                   m_canvas->update();
               });
    menu->addSeparator();
    QAction *blobs = menu->addAction(tr("Blobs"), this, [this](bool isOn) {
        m_canvas->overlays().showsBlobs = isOn;
        m_canvas->update();
    });
    blobs->setCheckable(true);
    blobs->setChecked(true);
    menu->addSeparator();
    addChoices(menu,
               {tr("No columns"), tr("First gap from below (vs)"), tr("First match from below (vf)"),
                tr("Matches in each column (vn)"), tr("Free floor of bin 0 (scan)")},
               [this](int place) {
                   m_picker.chooseColumns(place == 0 ? std::nullopt : std::optional(ColumnKind(place - 1)));
               });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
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

void CameraPanel::openPicture(const QString &path)
{
    m_pictureJob.start([path](const JobControl & /*control*/) { return readPicture(path); },
                       [this, path](Result<Picture> picture) {
                           if (picture)
                               m_picker.showStill(std::move(*picture), printable(QFileInfo(path).fileName()));
                           else
                               emit noticeRaised(Event::Severity::Fault, picture.error().message);
                       });
}

void CameraPanel::saveSnapshot(const QString &path, const std::shared_ptr<const View> &view)
{
    saveInBackground(path, [view](const JobControl & /*control*/) { return Result<Bytes>(*view->jpeg); });
}

// The picture comes first, so the histograms and the plane appear only where there is room for them.
void CameraPanel::resizeEvent(QResizeEvent *event)
{
    Panel::resizeEvent(event);
    const bool isRoomy = height() >= 480;
    m_limitsEditor->setVisible(isRoomy);
    m_sidebar->setPlaneVisible(isRoomy);
    layout()->activate();
}

void CameraPanel::onSessionChanged()
{
    m_picker.setSession(session());
}

void CameraPanel::refresh()
{
    m_picker.follow();
    m_canvas->updateStatus();
    m_sidebar->showState();
    showControls();
}

void CameraPanel::showControls()
{
    const State *state = session() ? &session()->tracker<Srv1Tracker>().state() : nullptr;
    const Model model = state && state->model == Model::Blackfin ? Model::Blackfin : Model::Arm7;
    if (std::exchange(m_model, model) != model) {
        m_size->clear();
        for (const SizeChoice &choice : sizesOf(model))
            m_size->addItem(toString(choice.size));
    }
    const QSize usual = sizesOf(model)[1].size;
    m_size->setCurrentText(toString(state ? state->driver.wantedSize.value_or(usual) : usual));
    setDisabledReason(m_size, disabledReason(u"size"_s));
    const bool isFollowing = state && state->driver.followedBin;
    const QString noColor = isFollowing || m_picker.limits().isUsed() ? QString() : tr("Sample a colour first");
    const QString reason = disabledReason(u"bin"_s);
    m_follow->setChecked(isFollowing);
    setDisabledReason(m_follow, reason.isEmpty() ? noColor : reason);
    m_freeze->setChecked(m_picker.isFrozen());
    setDisabledReason(m_freeze, m_picker.view() ? QString() : tr("There is no picture yet"));
    setDisabledReason(m_snapshot,
                      m_picker.view() && m_picker.view()->jpeg ? QString() : tr("There is no picture from a robot"));
}

QPushButton *CameraPanel::makePaletteButton()
{
    QPushButton *button = makeButton(tr("Palette"), tr("Open, save, copy or clear bins"));
    auto *menu = new QMenu(button);
    const QString filter = tr("Palettes (*.json);;All files (*)");
    menu->addAction(tr("Open palette…"), this, [this, filter] {
        askOpenFile(this, tr("Open palette"), filter, [this](const QString &path) { openPalette(path); });
    });
    menu->addAction(tr("Save palette…"), this, [this, filter] {
        askSaveFile(this, tr("Save palette"), u"palette.json"_s, filter,
                    [this](const QString &path) { savePalette(path); });
    });
    menu->addSeparator();
    const auto addCopy = [this, menu](const QString &label, QString (*write)(Model, int, const ColorBin &)) {
        menu->addAction(label, this, [this, write] {
            QGuiApplication::clipboard()->setText(write(m_model, m_picker.bin(), m_picker.limits()));
        });
    };
    addCopy(tr("Copy bin as a vc command"), [](Model model, int bin, const ColorBin &limits) {
        return toQString(request::setBin(model, bin, limits));
    });
    addCopy(tr("Copy bin as BASIC"),
            [](Model, int bin, const ColorBin &limits) { return toBasicStatement(bin, limits); });
    addCopy(tr("Copy bin as C"), toCStatements);
    menu->addSeparator();
    menu->addAction(tr("Clear bin"), this, [this] {
        m_picker.clearSamples();
        m_picker.setName({});
        m_picker.setLimits({});
        m_picker.finishEdit();
    });
    button->setMenu(menu);
    return button;
}

void CameraPanel::openPalette(const QString &path)
{
    if (const Result<Palette> loaded = Palette::load(path)) {
        m_picker.setPalette(*loaded);
        m_picker.finishEdit();
    } else {
        emit noticeRaised(Event::Severity::Fault, loaded.error().message);
    }
}

void CameraPanel::savePalette(const QString &path)
{
    reportFailure(m_picker.palette().save(path));
}

QJsonObject CameraPanel::saveState() const
{
    return {{u"version"_s, cameraStateVersion},
            {u"palette"_s, m_picker.palette().toJson()},
            {u"exact"_s, m_picker.isExact()},
            {u"tolerance"_s, m_picker.tolerance()}};
}

void CameraPanel::restoreState(const QJsonObject &state)
{
    if (state["version"_L1].toInt() != cameraStateVersion)
        return;
    m_picker.restore(Palette::fromJson(state["palette"_L1].toObject()).value_or(Palette()), state["exact"_L1].toBool(),
                     std::clamp(state["tolerance"_L1].toInt(defaultTolerance), 0, largestTolerance));
}

} // namespace binnacle::srv1
