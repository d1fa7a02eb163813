#include "widgets/shell/input/gamepad_dialog.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/shell/input/gamepad_view.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace binnacle {

GamepadDialog::GamepadDialog(Gamepads &gamepads, QWidget *parent)
    : QDialog(parent)
    , m_gamepads(gamepads)
    , m_deadZone(new QSpinBox)
{
    setWindowTitle(tr("Gamepads"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *form = new QFormLayout(this);
    form->addRow(new GamepadView(gamepads));
    const std::array labels{tr("Forward"),         tr("Turn right"), tr("Stop all"),
                            tr("Switch 1 (pump)"), tr("Switch 2"),   tr("Switch 3")};
    for (std::size_t role = 0; role < padRoleCount; ++role) {
        m_buttons[role] =
            makeButton(labels[role], tr("Click, then move the stick or press the button that should do this"));
        m_buttons[role]->setCheckable(true);
        m_buttons[role]->setAutoDefault(false);
        connect(m_buttons[role], &QPushButton::clicked, this,
                [this, role](bool isOn) { listenFor(isOn ? std::optional(PadRole(role)) : std::nullopt); });
        form->addRow(labels[role], m_buttons[role]);
    }
    m_deadZone->setRange(0, int(100 * GamepadMapping::largestDeadZone));
    m_deadZone->setSuffix(u" %"_s);
    addDescribedRow(form, tr("Dead zone"), m_deadZone, tr("The share of a stick's travel that counts as rest"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { m_gamepads.setMapping({}); });
    connect(m_deadZone, &QSpinBox::valueChanged, this, [this](int percent) {
        m_gamepads.setMapping({percent / 100.0, m_gamepads.mapping().bindings});
    });
    connect(&gamepads, &Gamepads::changed, this, &GamepadDialog::learn);
    connect(&gamepads, &Gamepads::mappingChanged, this, &GamepadDialog::showMapping);
    showMapping();
}

void GamepadDialog::listenFor(std::optional<PadRole> role)
{
    m_learning = role;
    for (std::size_t player = 0; player < Gamepads::playerCount; ++player)
        m_inputsBefore[player] = m_gamepads.pad(player) ? m_gamepads.pad(player)->inputs : PadInputs();
    showMapping();
}

void GamepadDialog::learn()
{
    constexpr double deliberateTravel = 0.6;
    for (std::size_t player = 0; m_learning && player < Gamepads::playerCount; ++player) {
        const Gamepad *pad = m_gamepads.pad(player);
        for (const auto &[name, value] : pad ? pad->inputs : PadInputs()) {
            if (std::abs(value) < deliberateTravel || std::abs(value - m_inputsBefore[player][name]) < deliberateTravel)
                continue;
            GamepadMapping mapping = m_gamepads.mapping();
            mapping.bind(*std::exchange(m_learning, std::nullopt), value < 0 ? u'-' + name : name);
            m_gamepads.setMapping(mapping);
            return;
        }
    }
}

void GamepadDialog::showMapping()
{
    const std::map<QString, QString> titles{
        {u"leftx"_s, tr("Left stick, right")},   {u"-leftx"_s, tr("Left stick, left")},
        {u"lefty"_s, tr("Left stick, down")},    {u"-lefty"_s, tr("Left stick, up")},
        {u"rightx"_s, tr("Right stick, right")}, {u"-rightx"_s, tr("Right stick, left")},
        {u"righty"_s, tr("Right stick, down")},  {u"-righty"_s, tr("Right stick, up")},
        {u"lefttrigger"_s, tr("Left trigger")},  {u"righttrigger"_s, tr("Right trigger")},
    };
    for (std::size_t role = 0; role < padRoleCount; ++role) {
        const QString &binding = m_gamepads.mapping().bindings[role];
        const bool isLearning = m_learning == PadRole(role);
        m_buttons[role]->setChecked(isLearning);
        m_buttons[role]->setText(isLearning                     ? tr("Move or press it now…")
                                     : titles.contains(binding) ? titles.at(binding)
                                                                : tr("Button %1").arg(binding.toUpper()));
    }
    const QSignalBlocker quiet(m_deadZone);
    m_deadZone->setValue(qRound(100 * m_gamepads.mapping().deadZone));
}

} // namespace binnacle
