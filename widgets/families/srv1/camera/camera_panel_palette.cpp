#include "widgets/families/srv1/camera/camera_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QPushButton>

namespace binnacle::srv1 {

namespace {
constexpr int cameraStateVersion = 1;
} // namespace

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
