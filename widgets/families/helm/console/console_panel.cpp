#include "widgets/families/helm/console/console_panel.h"

#include "core/base/text.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/families/helm/console/key_bar.h"
#include "widgets/families/helm/console/lamp_panel.h"
#include "widgets/families/helm/console/steering.h"
#include "widgets/families/helm/console/wheel.h"
#include "widgets/families/helm/pond/pond_widget.h"

#include <QGridLayout>
#include <QPushButton>

namespace binnacle::helm {

ConsolePanel::ConsolePanel(QWidget *parent)
    : HelmPanel(parent)
    , m_lamps(new LampPanel)
    , m_pond(new PondWidget)
    , m_wheel(new Wheel)
    , m_pump(makeButton(tr("Pump"), tr("Switch the pump on or off, or hold P")))
    , m_specials{makeButton({}, tr("Hold this, or the 1 key. On a real boat, its builders decide what it does.")),
                 makeButton({}, tr("Hold this, or the 2 key. A simulated boat has one boost in 15 s."))}
    , m_sensors(makeButton(tr("Sensors"),
                           tr("Steer as the original helm did, with eight magnetic sensors in place of the wheel")))
    , m_controls(makeControls())
    , m_sentence(new Banner(2))
    , m_keys(new KeyBar)
    , m_touch(makeButton(tr("Touch the iButton"), tr("The helm and the boat pair once both have touched the same key")))
    , m_rematch(makeCommandButton({u"rematch"_s}, tr("Rematch"), tr("Play again, with the same players")))
{
    auto *middle = makeRow({{m_pond, 4}, {m_controls, 1}});
    auto *bottom = makeRow({{m_sentence, 1}, m_keys}, {.margins = QMargins(0, 0, 6, 0), .spacing = 6});

    setLayout(makeColumn({m_lamps, {middle, 1}, bottom}, edgeToEdge));
    m_touch->setIcon(theme::icon(u"ibutton"_s));
    m_rematch->setIcon(theme::icon(u"play"_s, theme::Role::Good));
    for (QPushButton *button : {m_touch, m_rematch})
        button->setFont(theme::valueFont(1.3));
    m_pond->setLayout(makeRow({stretchItem, m_touch, m_rematch, stretchItem}));
    connectControls();
    showLabels(false);
}

QWidget *ConsolePanel::makeControls()
{
    auto *controls = new QWidget;
    auto *grid = new QGridLayout(controls);
    grid->setContentsMargins(6, 2, 6, 6);
    grid->setSpacing(4);
    grid->addWidget(m_wheel, 0, 0, 1, 2);
    int place = 0;
    for (QPushButton *button : {m_pump, m_sensors, m_specials[0], m_specials[1]}) {
        button->setCheckable(true);
        grid->addWidget(button, 1 + place / 2, place % 2);
        ++place;
    }
    return controls;
}

void ConsolePanel::connectControls()
{
    connect(m_keys, &KeyBar::commanded, this, &ConsolePanel::submit);
    connect(m_keys, &KeyBar::warned, this,
            [this](const QString &text) { emit noticeRaised(Event::Severity::Warning, text); });
    connect(m_touch, &QPushButton::clicked, m_keys, &KeyBar::touchTyped);
    connect(m_wheel, &Wheel::moved, this, &ConsolePanel::steer);
    connect(m_wheel, &Wheel::released, this, &ConsolePanel::release);
    connect(m_pump, &QPushButton::clicked, this,
            [this](bool isOn) { submit(Command::of(u"pump"_s, switchWord(isOn))); });
    connect(m_sensors, &QPushButton::clicked, this,
            [this](bool isOn) { submit(Command::of(u"input"_s, isOn ? u"sensors"_s : u"wheel"_s)); });
    for (const int special : {1, 2}) {
        // "Off" goes to whichever helm got "on", even if the panel shows another by then, or a replay.
        const auto pressedFor = std::make_shared<QPointer<Session>>();
        const auto send = [special, pressedFor](bool isOn) {
            if (*pressedFor)
                (*pressedFor)->submit(Command::of(u"special"_s, special, switchWord(isOn)));
        };
        connect(m_specials[special - 1], &QPushButton::pressed, this, [this, pressedFor, send] {
            *pressedFor = session();
            send(true);
        });
        connect(m_specials[special - 1], &QPushButton::released, this, [send] { send(false); });
    }
}

void ConsolePanel::steer(Stick stick)
{
    if (const std::optional<Command> command = canCommand() ? steeringCommand({stick}, *session()) : std::nullopt)
        session()->hold(*command);
}

void ConsolePanel::showLabels(bool isSimulated)
{
    const QStringList labels =
        isSimulated ? QStringList{tr("Horn"), tr("Boost")} : QStringList{tr("Special 1"), tr("Special 2")};
    for (int place = 0; place < labels.size(); ++place) {
        m_specials[place]->setText(labels[place]);
        m_specials[place]->setAccessibleName(labels[place]);
    }
}

void ConsolePanel::refresh()
{
    const Explanation explanation = explain(state(), session()->tracker().isLinkOpen(), session()->now());
    constexpr std::array toneRoles{theme::Role::Accent, theme::Role::Good, theme::Role::Warning, theme::Role::Fault};
    m_sentence->setMessage(explanation.sentence, toneRoles[std::size_t(explanation.tone)]);
    m_lamps->setState(state(), explanation.tone == Explanation::Tone::Trouble);
    m_keys->setState(state(),
                     session()->settings().address.options.text(u"serial"_s) == u"low-first"
                         ? IButton::SerialOrder::LowFirst
                         : IButton::SerialOrder::HighFirst);
    const bool isAtHelm = canCommand() && state().role == Role::Helm;
    m_keys->setEnabled(isAtHelm);
    m_pond->setVisible(bool(state().pond));
    m_touch->setVisible(isAtHelm && !state().helm.key());
    m_rematch->setVisible(!m_touch->isVisibleTo(this) && disabledReason(u"rematch"_s).isEmpty());
    showLabels(bool(state().pond));
    m_pond->setState(state(), session()->now());

    const Controls wanted = Controls::decode(*state().profile, state().wanted);
    m_controls->setEnabled(isAtHelm);
    m_wheel->setShown({wanted.speed, wanted.direction}, state().inputMode);
    m_pump->setChecked(wanted.pump > 0);
    m_specials[0]->setChecked(wanted.special1);
    m_specials[1]->setChecked(wanted.special2);
    m_sensors->setChecked(state().inputMode == InputMode::Sensors);
}

} // namespace binnacle::helm
