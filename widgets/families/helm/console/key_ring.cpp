#include "widgets/families/helm/console/key_ring.h"

#include "core/base/text.h"
#include "core/families/helm/game/kept_list.h"
#include "core/families/helm/game/profile.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QTimer>

namespace binnacle::helm {

namespace {

constexpr qsizetype ringLimit = 24;

std::vector<IButton> keysOnRing()
{
    std::vector<IButton> keys;
    for (const QJsonValue item : KeptList::keyRing().items()) {
        if (const Result<IButton> key = IButton::parse(item.toString()))
            keys.push_back(*key);
    }
    return keys;
}

} // namespace

KeyRing::KeyRing(QWidget *parent)
    : QToolButton(parent)
    , m_probeTimer(new QTimer(this))
{
    describe(this, tr("Key ring"), tr("Touch a key that you have used before, or read a 1-Wire probe"));
    setIcon(theme::icon(u"ibutton"_s));
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &KeyRing::fillMenu);
    connect(m_probeTimer, &QTimer::timeout, this, &KeyRing::readProbe);
    connect(&KeptList::keyRing(), &KeptList::failed, this, &KeyRing::warned);
}

void KeyRing::fillMenu()
{
    menu()->clear();
    const std::vector<IButton> keys = keysOnRing();
    for (const IButton &key : keys)
        menu()->addAction(key.name(), this, [this, key] { emit picked(key.name()); });
    if (keys.empty())
        menu()->addAction(tr("Keys that you touch are kept here"))->setEnabled(false);
    menu()->addSeparator();
    QAction *watch = menu()->addAction(tr("Read the 1-Wire probe"), this,
                                       [this](bool isOn) { watchProbe(isOn ? u"/sys/bus/w1/devices"_s : QString()); });
    watch->setCheckable(true);
    watch->setChecked(m_probeTimer->isActive());
    menu()->addAction(tr("Forget these keys"), this, [] { KeptList::keyRing().clear(); })->setEnabled(!keys.empty());
}

void KeyRing::remember(const IButton &key)
{
    const std::vector<IButton> keys = keysOnRing();
    for (const IButton &other : keys) {
        if (other != key && other.gameKey() == key.gameKey() && other.hasWholeSerial() && key.hasWholeSerial())
            emit warned(tr("%1 and %2 are the same key to the game, which reads only %3")
                            .arg(key.name(), other.name(), digitsOf(key.gameKey())));
    }
    if (std::ranges::count(keys, key) > 0)
        return;
    KeptList::keyRing().change([name = key.name()](QJsonArray &items) {
        if (!items.contains(name))
            items.append(name);
        while (items.size() > ringLimit)
            items.removeFirst();
    });
}

void KeyRing::watchProbe(const QString &folder)
{
    m_probeFolder = folder;
    m_onProbe.clear();
    if (folder.isEmpty())
        m_probeTimer->stop();
    else
        m_probeTimer->start(250ms);
}

void KeyRing::readProbe()
{
    const Result<std::vector<IButton>> keys = readOneWireKeys(m_probeFolder);
    if (!keys) {
        watchProbe({});
        emit warned(keys.error().message);
        return;
    }
    const std::vector<IButton> before = std::exchange(m_onProbe, *keys);
    for (const IButton &key : *keys) {
        if (isEnabled() && isVisible() && std::ranges::count(before, key) == 0)
            emit picked(key.name());
    }
}

} // namespace binnacle::helm
