#include "widgets/shell/input/input_router.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextEdit>
#include <QWindow>

namespace binnacle {

namespace {

constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Right, Qt::Key_Left};
constexpr std::array letterKeys{Qt::Key_W, Qt::Key_S, Qt::Key_D, Qt::Key_A};

bool isAmong(int key, const std::array<Qt::Key, 4> &keys)
{
    return std::ranges::find(keys, key) != keys.end();
}

Stick stickOf(const QSet<int> &down, const std::array<Qt::Key, 4> &keys)
{
    const auto axis = [&down](Qt::Key more, Qt::Key less) {
        return double(down.contains(more)) - double(down.contains(less));
    };
    return {axis(keys[0], keys[1]), axis(keys[2], keys[3])};
}

template <typename... Types>
bool isOneOf(const QWidget *widget)
{
    return (... || qobject_cast<const Types *>(widget));
}

bool isTextField(const QWidget *widget)
{
    if (const auto *box = qobject_cast<const QComboBox *>(widget))
        return box->isEditable();
    return isOneOf<QLineEdit, QTextEdit, QPlainTextEdit, QAbstractSpinBox, QKeySequenceEdit>(widget)
        && !widget->property("readOnly").toBool();
}

} // namespace

InputRouter::InputRouter(Station &station, Gamepads &gamepads, std::vector<FamilyUi> families, QObject *parent)
    : QObject(parent)
    , m_station(station)
    , m_gamepads(gamepads)
    , m_families(std::move(families))
{
    qApp->installEventFilter(this);
    // A key that comes up while we are not looking would otherwise stay down for ever.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &InputRouter::releaseAll);
    connect(&station, &Station::shownSessionsChanged, this, [this] {
        if (m_station.isReplaying())
            releaseAll();
    });
    connect(&station.fleet(), &Fleet::keyHolderChanged, this, &InputRouter::releaseAll);
    connect(&station.fleet(), &Fleet::stopLatchChanged, this, &InputRouter::releaseAll);
    connect(&gamepads, &Gamepads::changed, this, &InputRouter::followGamepads);
    connect(&gamepads, &Gamepads::stopPressed, &station.fleet(), &Fleet::stopAll);
}

bool InputRouter::eventFilter(QObject *watched, QEvent *event)
{
    if (watched->isWindowType())
        return filterWindowEvent(*event);
    if (!watched->isWidgetType() || m_isAskingFocusWidget)
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Accepting it keeps a menu's shortcut from taking the key before it reaches us.
        if (useOf(*static_cast<QKeyEvent *>(event)) == KeyUse::None)
            return false;
        event->accept();
        return true;
    case QEvent::KeyPress: return press(*static_cast<QKeyEvent *>(event));
    case QEvent::KeyRelease: return release(*static_cast<QKeyEvent *>(event));
    case QEvent::WindowDeactivate: releaseAll(); return false;
    case QEvent::Show:
        if (static_cast<QWidget *>(watched)->windowType() == Qt::Popup)
            releaseAll();
        return false;
    default: return false;
    }
}

// During a drag and drop, Qt's own filter keeps every key from the widgets, and it is ahead of ours.
bool InputRouter::filterWindowEvent(const QEvent &event)
{
    if (event.type() == QEvent::DragEnter) {
        releaseAll();
        QMetaObject::invokeMethod(
            this, [this] { qApp->installEventFilter(this); }, Qt::QueuedConnection);
    }
    const auto *key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent *>(&event) : nullptr;
    const bool mayStop = key && (key->key() == Qt::Key_F12 || key->key() == Qt::Key_Space);
    return mayStop && useOf(*key) == KeyUse::StopAll && press(*key);
}

InputRouter::KeyUse InputRouter::useOf(const QKeyEvent &event)
{
    const int key = event.key();
    const QWidget *focus = QApplication::focusWidget();
    // A list of completions passes the keys on to its text field, which a menu does not.
    const QWidget *popup = QApplication::activePopupWidget();
    const bool isTyping = isTextField(focus) && (!popup || popup->focusProxy() == focus);
    if (key == Qt::Key_F12 || (key == Qt::Key_Space && !isTyping && m_station.fleet().hasDrivenDevice()))
        return KeyUse::StopAll;
    if (isTyping || QApplication::activePopupWidget())
        return KeyUse::None;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return qobject_cast<const QAbstractButton *>(focus) ? KeyUse::PressButton : KeyUse::None;
    if (isAmong(key, arrowKeys) || isAmong(key, letterKeys))
        return mayDrive(event) ? KeyUse::Drive : KeyUse::None;
    return commandFor(key) && mayDrive(event) ? KeyUse::Command : KeyUse::None;
}

bool InputRouter::mayDrive() const
{
    return holderFamily() && !m_station.isReplaying() && !qobject_cast<QDialog *>(QApplication::activeWindow());
}

bool InputRouter::mayDrive(const QKeyEvent &event)
{
    const bool isPlain = !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    return isPlain && mayDrive() && !focusWidgetWants(event);
}

bool InputRouter::focusWidgetWants(const QKeyEvent &event)
{
    QWidget *focus = QApplication::focusWidget();
    if (!focus)
        return false;
    if (isOneOf<QMenuBar>(focus))
        return true;
    if (isOneOf<QAbstractItemView, QAbstractSlider, QComboBox, QTabBar>(focus))
        return isAmong(event.key(), arrowKeys);
    QKeyEvent question(QEvent::ShortcutOverride, event.key(), event.modifiers(), event.text());
    question.ignore();
    m_isAskingFocusWidget = true;
    QCoreApplication::sendEvent(focus, &question);
    m_isAskingFocusWidget = false;
    return question.isAccepted();
}

const FamilyUi *InputRouter::holderFamily() const
{
    const LiveSession *holder = m_station.fleet().keyHolder();
    const auto family = std::ranges::find(m_families, holder ? holder->kind() : QString(), &FamilyUi::kind);
    return family != m_families.end() && family->driveCommand ? &*family : nullptr;
}

const KeyCommand *InputRouter::commandFor(int key) const
{
    const FamilyUi *family = holderFamily();
    if (!family)
        return nullptr;
    const auto found = std::ranges::find(family->keys, key, &KeyCommand::key);
    return found == family->keys.end() ? nullptr : &*found;
}

bool InputRouter::press(const QKeyEvent &event)
{
    const KeyUse use = useOf(event);
    // Key repeat never starts or renews anything.
    if (use == KeyUse::None || event.isAutoRepeat())
        return use != KeyUse::None;
    if (event.nativeScanCode() != 0)
        m_namesWhenPressed[event.nativeScanCode()] = event.key();
    if (use == KeyUse::StopAll) {
        m_station.fleet().stopAll();
    } else if (use == KeyUse::PressButton) {
        qobject_cast<QAbstractButton *>(QApplication::focusWidget())->click();
    } else if (m_driven = m_station.fleet().keyHolder(); use == KeyUse::Drive) {
        m_drivingKeys.insert(event.key());
        drive();
    } else {
        pressCommand(event.key(), *commandFor(event.key()));
    }
    return true;
}

bool InputRouter::release(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return m_drivingKeys.contains(event.key()) || m_commandKeys.contains(event.key());
    const auto pressed = m_namesWhenPressed.extract(event.nativeScanCode());
    const int key = pressed ? pressed.mapped() : event.key();
    if (m_drivingKeys.remove(key)) {
        drive();
        return true;
    }
    return releaseCommand(key);
}

void InputRouter::pressCommand(int key, const KeyCommand &command)
{
    m_commandKeys[key] = command.onRelease;
    m_driven->submit(command.onPress);
}

bool InputRouter::releaseCommand(int key)
{
    const auto held = m_commandKeys.extract(key);
    if (held && held.mapped() && m_driven)
        m_driven->submit(*held.mapped());
    return !held.empty();
}

void InputRouter::followGamepads()
{
    // Unlike keys, a gamepad is heard while another program has the focus.
    const bool isHeeded = mayDrive() && QApplication::activeWindow() && !QApplication::activePopupWidget()
        && !m_station.fleet().isStopLatched();
    if (!isHeeded)
        m_gamepads.disarm();
    for (std::size_t player = 0; player < m_pads.size(); ++player) {
        const PadControls before =
            std::exchange(m_pads[player], isHeeded ? m_gamepads.controls(player) : PadControls());
        if (before == m_pads[player])
            continue;
        m_driven = m_station.fleet().keyHolder();
        if (before.stick != m_pads[player].stick)
            drive();
        followSwitches(player, before);
    }
    announceGamepadUse();
}

void InputRouter::announceGamepadUse()
{
    const bool isInUse = !std::ranges::all_of(m_pads, &PadControls::isAtRest);
    if (std::exchange(m_isGamepadInUse, isInUse) != isInUse)
        emit gamepadUseChanged(isInUse);
}

void InputRouter::followSwitches(std::size_t player, const PadControls &before)
{
    for (std::size_t i = 0; i < padSwitchCount; ++i) {
        const int key = -1 - int(player * padSwitchCount + i);
        if (!m_pads[player].switches[i]) {
            releaseCommand(key);
            continue;
        }
        const std::vector<KeyCommand> &keys = holderFamily()->keys;
        if (!before.switches[i] && keys.size() > (player == 0 ? i : 2 * padSwitchCount - 1))
            pressCommand(key, keys[player == 0 ? i : keys.size() - padSwitchCount + i]);
    }
}

void InputRouter::drive()
{
    if (!m_driven)
        return;
    const auto either = [](Stick keys, Stick pad) { return keys.isAtRest() ? pad : keys; };
    const HeldControls controls{either(stickOf(m_drivingKeys, arrowKeys), m_pads[0].stick),
                                either(stickOf(m_drivingKeys, letterKeys), m_pads[1].stick)};
    const bool isAtRest = controls.arrows.isAtRest() && controls.wasd.isAtRest();
    if (const auto command = isAtRest ? std::nullopt : holderFamily()->driveCommand(controls, *m_driven))
        m_driven->hold(*command);
    else
        m_driven->release();
}

void InputRouter::releaseAll()
{
    m_gamepads.disarm();
    const bool wasSteered = !std::ranges::all_of(std::exchange(m_pads, {}), &Stick::isAtRest, &PadControls::stick);
    if ((!std::exchange(m_drivingKeys, {}).isEmpty() || wasSteered) && m_driven)
        m_driven->release();
    for (const auto &[key, command] : std::exchange(m_commandKeys, {})) {
        if (command && m_driven && !m_station.fleet().isStopLatched())
            m_driven->submit(*command);
    }
    announceGamepadUse();
}

} // namespace binnacle
