#include "widgets/panels/picker/picker_panel.h"

#include "core/vision/image_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/picker/limits_editor.h"

#include <QActionGroup>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace binnacle {
namespace {

constexpr int pickerStateVersion = 1;

} // namespace

PickerPanel::PickerPanel(std::unique_ptr<Picker> picker, const OverlayFactory &makeOverlays, const QString &emptyText)
    : m_picker(std::move(picker))
    , m_canvas(new PickerCanvas(*m_picker, makeOverlays(*m_picker), emptyText))
    , m_sidebar(new BinSidebar(*m_picker))
    , m_limitsEditor(new LimitsEditor(*m_picker))
    , m_toolRow(makeRow({}, {.margins = QMargins(6, 3, 6, 3), .spacing = 2}))
    , m_pictureColumn(makeColumn({{m_canvas, 1}, m_limitsEditor}))
    , m_copy(makeButton(tr("Copy code"), tr("Copy or save this colour for a program of your own")))
{
    fillToolRow();
    fillCopyMenu();
    m_sidebar->buttonRow()->addWidget(m_copy);
    m_limitsEditor->hide();
    setLayout(makeColumn({m_toolRow, {makeRow({{m_pictureColumn, 1}, m_sidebar}), 1}}, edgeToEdge));
    // Undo's key works only while the focus is in the panel, and a text field would keep that key for itself.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_canvas);
    connect(m_sidebar, &BinSidebar::nameEntered, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(m_picker.get(), &Picker::changed, this, &PickerPanel::showControls);
}

// The children hold on to the picker, which as a member would be gone before them.
PickerPanel::~PickerPanel()
{
    m_picker->blockSignals(true);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void PickerPanel::addChoices(QMenu *menu, const QStringList &labels, const std::function<void(int)> &onChosen)
{
    auto *group = new QActionGroup(menu);
    for (int place = 0; place < labels.size(); ++place) {
        QAction *action = menu->addAction(labels[place], menu, [onChosen, place] { onChosen(place); });
        action->setCheckable(true);
        action->setChecked(place == 0);
        group->addAction(action);
    }
}

QToolButton *PickerPanel::makeTool(const QString &iconName, const QString &name, const QString &toolTip,
                                   const std::function<void()> &onClicked)
{
    QToolButton *button = makeIconButton(iconName, name, toolTip);
    connect(button, &QToolButton::clicked, this, onClicked);
    return button;
}

void PickerPanel::fillToolRow()
{
    m_freeze = makeTool(u"freeze"_s, tr("Freeze"), tr("Hold this picture still, or go back to the video"),
                        [this] { m_picker->setFrozen(m_freeze->isChecked()); });
    m_freeze->setCheckable(true);
    m_snapshot = makeTool(u"snapshot"_s, tr("Snapshot"), tr("Save this picture as the camera sent it"), [this] {
        askSaveFile(this, tr("Save snapshot"), u"snapshot.jpg"_s, tr("JPEG pictures (*.jpg *.jpeg)"),
                    [this, frame = m_picker->frame()](const QString &path) { saveSnapshot(path, frame); });
    });
    m_stepButtons = {makeTool(u"step-back"_s, tr("Previous picture"), tr("Show the folder's previous picture"),
                              [this] { stepPicture(-1); }),
                     makeTool(u"step-forward"_s, tr("Next picture"), tr("Show the folder's next picture"),
                              [this] { stepPicture(1); })};
    const auto zoomBy = [this](double factor) {
        return [this, factor] { m_canvas->setZoom(m_canvas->zoom() * factor); };
    };
    QUndoStack *stack = &m_picker->undoStack();
    QToolButton *undo =
        makeTool(u"undo"_s, tr("Undo"), tr("Undo the last change to a bin (Ctrl+Z)"), [stack] { stack->undo(); });
    QToolButton *redo = makeTool(u"redo"_s, tr("Redo"), tr("Redo it (Ctrl+Shift+Z)"), [stack] { stack->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    new QShortcut(QKeySequence::Undo, this, stack, &QUndoStack::undo, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Redo, this, stack, &QUndoStack::redo, Qt::WidgetWithChildrenShortcut);
    m_toolRow->addLayout(makeRow({m_freeze, m_snapshot, makeOpenButton(), m_stepButtons[0], m_stepButtons[1],
                                  spacingItem(8), makeTool(u"zoom-in"_s, tr("Zoom in"), tr("Zoom in"), zoomBy(1.5)),
                                  makeTool(u"zoom-out"_s, tr("Zoom out"), tr("Zoom out"), zoomBy(1 / 1.5)),
                                  makeTool(u"fit"_s, tr("Fit picture"), tr("Show the whole picture"), zoomBy(0)),
                                  makeOverlayButton(), stretchItem, undo, redo, makePaletteButton()}));
}

QToolButton *PickerPanel::makeOpenButton()
{
    QToolButton *button =
        makeIconButton(u"picture"_s, tr("Open picture"), tr("Pick colours from a picture, or a folder of pictures"));
    QMenu *menu = attachMenu(button);
    const auto open = [this](const QString &path) { openPicture(path); };
    menu->addAction(tr("Open a picture…"), this, [this, open] {
        askOpenFile(this, tr("Open picture"), tr("Pictures (%1);;All files (*)").arg(pictureFilePatterns().join(u' ')),
                    open);
    });
    menu->addAction(tr("Open a folder of pictures…"), this,
                    [this, open] { askFolder(this, tr("Open a folder of pictures"), open); });
    return button;
}

QToolButton *PickerPanel::makeOverlayButton()
{
    QToolButton *button = makeIconButton(u"layers"_s, tr("Overlays"), tr("What is drawn over the picture"));
    m_overlayMenu = attachMenu(button);
    addChoices(
        m_overlayMenu,
        {tr("Outline the mask"), tr("Darken all else"), tr("The mask alone"), tr("Masks of all bins"), tr("No mask")},
        [this](int place) {
            m_canvas->overlays().maskStyle = Overlays::MaskStyle(place);
            m_canvas->update();
        });
    m_overlayMenu->addSeparator();
    QAction *blobs = m_overlayMenu->addAction(tr("Blobs"), this, [this](bool isOn) {
        m_canvas->overlays().showsBlobs = isOn;
        m_canvas->update();
    });
    blobs->setCheckable(true);
    blobs->setChecked(true);
    return button;
}

QToolButton *PickerPanel::makePaletteButton()
{
    QToolButton *button = makeIconButton(u"save"_s, tr("Palette"), tr("Open or save all the bins, or clear this one"));
    button->setText(tr("Palette"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_paletteMenu = attachMenu(button);
    const QString filter = tr("Palettes (*.json);;All files (*)");
    m_paletteMenu->addAction(tr("Open palette…"), this, [this, filter] {
        askOpenFile(this, tr("Open palette"), filter, [this](const QString &path) { openPalette(path); });
    });
    m_paletteMenu->addAction(tr("Save palette…"), this, [this, filter] {
        askSaveFile(this, tr("Save palette"), u"palette.json"_s, filter,
                    [this](const QString &path) { savePalette(path); });
    });
    m_paletteMenu->addAction(tr("Clear bin"), this, [this] {
        m_picker->clearSamples();
        m_picker->setName({});
        m_picker->setLimits({});
        m_picker->finishEdit();
    });
    return button;
}

void PickerPanel::fillCopyMenu()
{
    m_saveCodeMenu = attachMenu(m_copy)->addMenu(tr("Save to a file"));
    const QStringList titles{u"OpenCV (Python)"_s, u"OpenCV (C++)"_s, tr("an OpenMV threshold"),
                             tr("a C header for RGB565")};
    const QStringList fileNames{u"colour.py"_s, u"colour.hpp"_s, u"threshold.txt"_s, u"colour.h"_s};
    for (int place = 0; place < titles.size(); ++place) {
        const auto makeText = [this, place] { return code(CodeFormat(place)); };
        addCopy(tr("Copy as %1").arg(titles[place]), makeText);
        m_saveCodeMenu->addAction(tr("Save as %1…").arg(titles[place]), this,
                                  [this, makeText, name = fileNames[place]] {
                                      askSaveFile(this, tr("Save the colour as code"), name, {},
                                                  [this, text = makeText().toUtf8()](const QString &path) {
                                                      saveInBackground(path, [text](const JobControl & /*control*/) {
                                                          return Result<Bytes>(toBytes(viewOf(text)));
                                                      });
                                                  });
                                  });
    }
}

void PickerPanel::addCopy(const QString &label, const std::function<QString()> &makeText)
{
    auto *action = new QAction(label, m_copy->menu());
    m_copy->menu()->insertAction(m_saveCodeMenu->menuAction(), action);
    connect(action, &QAction::triggered, this, [this, makeText] {
        QGuiApplication::clipboard()->setText(makeText());
        emit noticeRaised(Event::Severity::Info, tr("Copied. Paste it into your program."));
    });
}

QString PickerPanel::code(CodeFormat format) const
{
    const Palette &bins = m_picker->palette();
    return thresholdCode(format, m_picker->limitsIn(spaceFor(format, m_picker->space())), bins.blobFilter,
                         bins.names[m_picker->bin()]);
}

void PickerPanel::openPicture(const QString &path)
{
    struct Opened {
        QString path;
        QStringList neighbours;
        Result<Picker::Frame> still;
    };
    const auto read = [this, file = QFileInfo(path)](const JobControl & /*control*/) {
        const QStringList all = picturesIn(file.isDir() ? file.absoluteFilePath() : file.absolutePath());
        if (file.isDir() && all.isEmpty())
            return Opened{.still = fail(tr("%1 holds no pictures").arg(file.filePath()))};
        Opened opened;
        // A folder opens on its first picture that can be read.
        for (const QString &candidate : file.isDir() ? all : QStringList{file.absoluteFilePath()}) {
            opened = {candidate, all, m_picker->readStill(candidate)};
            if (opened.still)
                break;
        }
        return opened;
    };
    m_pictureJob.start(read, [this](const Opened &opened) {
        reportFailure(opened.still.map([&](const Picker::Frame &still) {
            m_folderPictures = opened.neighbours;
            m_picker->showStill(still, opened.path);
        }));
        // One bad file must not bar the way to the rest.
        if (!opened.still)
            m_folderPictures.removeAll(opened.path);
        showControls();
    });
}

void PickerPanel::stepPicture(int step)
{
    const qsizetype count = m_folderPictures.size();
    if (count > 1)
        openPicture(m_folderPictures[(m_folderPictures.indexOf(m_picker->stillPath()) + step + count) % count]);
}

void PickerPanel::saveSnapshot(const QString &path, const Picker::Frame &frame)
{
    saveInBackground(path, [frame](const JobControl & /*control*/) { return Result<Bytes>(*frame->jpeg); });
}

void PickerPanel::openPalette(const QString &path)
{
    reportFailure(Palette::load(path).map([this](const Palette &loaded) {
        m_picker->setPalette(loaded);
        m_picker->finishEdit();
    }));
}

void PickerPanel::savePalette(const QString &path)
{
    reportFailure(m_picker->palette().save(path));
}

// The picture comes first, so the histograms and the plane appear only where there is room for them.
void PickerPanel::resizeEvent(QResizeEvent *event)
{
    Panel::resizeEvent(event);
    const bool isRoomy = height() >= 480;
    m_limitsEditor->setVisible(isRoomy);
    m_sidebar->setPlaneVisible(isRoomy);
    m_sidebar->showState();
    layout()->activate();
}

void PickerPanel::onSessionChanged()
{
    m_picker->setSession(session());
}

void PickerPanel::refresh()
{
    m_picker->follow();
    m_canvas->updateStatus();
    m_sidebar->showState();
    showControls();
}

void PickerPanel::showControls()
{
    const Picker::Frame &frame = m_picker->frame();
    m_freeze->setChecked(m_picker->isFrozen());
    setDisabledReason(m_freeze, frame && m_picker->session() ? QString() : tr("There is no video"));
    setDisabledReason(m_snapshot, frame && frame->jpeg ? QString() : tr("There is no video"));
    setDisabledReason(m_copy, m_picker->limits().isUsed() ? QString() : tr("Sample a colour first"));
    for (QToolButton *button : m_stepButtons)
        button->setVisible(!m_picker->stillPath().isEmpty() && m_folderPictures.size() > 1);
}

QJsonObject PickerPanel::saveState() const
{
    return {{u"version"_s, pickerStateVersion},
            {u"palette"_s, m_picker->palette().toJson()},
            {u"exact"_s, m_picker->isExact()},
            {u"tolerance"_s, m_picker->tolerance()}};
}

void PickerPanel::restoreState(const QJsonObject &state)
{
    if (state[u"version"].toInt() != pickerStateVersion)
        return;
    m_picker->restore(Palette::fromJson(state[u"palette"].toObject()).value_or(Palette()), state[u"exact"].toBool(),
                      std::clamp(state[u"tolerance"].toInt(defaultTolerance), 0, largestTolerance));
}

} // namespace binnacle
